import { parseSetCookieHeader } from "better-auth/cookies";
import type { App } from "../app";
import { visitFrom, type Visit } from "../visit";
import type { Operation } from "./operation";
import { OPERATIONS, type InputOf, type OperationName, type OutputOf } from "./operations";

/** Stands in for one browser, without HTTP. It passes the same gates, and keeps its cookies. */
export class Caller {
  readonly cookies = new Map<string, string>();

  constructor(
    private readonly app: App,
    private readonly address = "",
  ) {}

  visit(): Promise<Visit> {
    const cookie = [...this.cookies.values()].join("; ");
    return visitFrom(this.app, new Headers({ cookie, "x-forwarded-for": this.address }));
  }

  async call<Name extends OperationName>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<OutputOf<Name>> {
    const visit = await this.visit();
    const operation = OPERATIONS[name] as unknown as Operation<InputOf<Name>, OutputOf<Name>>;
    const output = await operation.perform(visit, input);
    for (const header of visit.cookies) this.keep(header);
    return output;
  }

  keep(header: string): void {
    for (const [name, attributes] of parseSetCookieHeader(header)) {
      if (attributes["max-age"] === 0) this.cookies.delete(name);
      else this.cookies.set(name, header.split(";")[0] ?? "");
    }
  }
}
