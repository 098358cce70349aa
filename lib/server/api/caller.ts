import type { App } from "../app";
import { visitFrom, type Visit } from "../visit";
import type { Operation } from "./operation";
import { OPERATIONS, type InputOf, type OperationName, type OutputOf } from "./operations";

/** Stands in for one browser, without HTTP. It passes the same gates, and keeps its cookies. */
export class Caller {
  private cookie = "";

  constructor(
    private readonly app: App,
    private readonly address = "",
  ) {}

  visit(): Promise<Visit> {
    return visitFrom(
      this.app,
      new Headers({ cookie: this.cookie, "x-forwarded-for": this.address }),
    );
  }

  async call<Name extends OperationName>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<OutputOf<Name>> {
    const visit = await this.visit();
    const operation = OPERATIONS[name] as unknown as Operation<InputOf<Name>, OutputOf<Name>>;
    const output = await operation.perform(visit, input);
    if (visit.cookies.length > 0)
      this.cookie = visit.cookies.map((each) => each.split(";")[0]).join("; ");
    return output;
  }
}
