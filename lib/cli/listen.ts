import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { InvalidArgumentError, Option, type Command } from "commander";
import { z } from "zod";
import type { Settings } from "../server/settings";
import { PACKAGE_ROOT } from "./paths";
import { stopOnSignals } from "./stopping";

export type Place = { port: number; host: string };

const FORWARDING_HEADERS = ["for", "host", "port", "proto"].map((each) => `x-forwarded-${each}`);

function parsePort(text: string): number {
  const port = z.string().regex(/^\d+$/).transform(Number).pipe(z.int().max(65535)).safeParse(text);
  if (!port.success) throw new InvalidArgumentError("A port is a whole number up to 65535.");
  return port.data;
}

export function withPlaceOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--port <number>", "the port to listen on")
        .env("PORT")
        .argParser(parsePort)
        .default(3000),
    )
    .option(
      "--host <address>",
      "the address to listen on; 0.0.0.0 for the whole network",
      "127.0.0.1",
    );
}

/** Serves the built app, and gives its address. */
export async function listen(
  command: Command,
  { port, host }: Place,
  { trustsProxy }: Settings,
  tidyUp: () => Promise<void>,
): Promise<string> {
  if (!existsSync(path.join(PACKAGE_ROOT, ".next/BUILD_ID"))) {
    command.error('error: the app is not built yet. Run "npm run build" first.');
  }
  // A proxy that reuses a connection just as it is closed here would answer 502.
  const server = createServer({ keepAliveTimeout: 75_000 }).listen({ port, host, backlog: 4096 });
  await once(server, "listening").catch((error: Error) =>
    command.error(`error: ${error.message}. Choose another --port or --host.`),
  );
  stopOnSignals(server, tidyUp);
  const boundPort = (server.address() as AddressInfo).port;

  Object.assign(process.env, { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" });
  const loading = import("next").then(async ({ default: next }) => {
    const app = next({ dir: PACKAGE_ROOT, hostname: host, port: boundPort });
    await app.prepare();
    return app.getRequestHandler();
  });
  const framer = Promise.all([import("../server/lti/framing"), import("../server/running")]).then(
    ([{ Framing }, { runningApp }]) => new Framing(async () => (await runningApp()).db),
  );
  const direct = import("../server/api/direct");
  server.on("request", async (request, response) => {
    // Without a proxy these are the client's own words, by which it could dodge the limits on guessing.
    if (!trustsProxy) for (const name of FORWARDING_HEADERS) request.headers[name] = undefined;
    const { operationAskedFor, answerDirectly } = await direct;
    const operation = operationAskedFor(request);
    if (operation) return answerDirectly(operation, request, response);
    const [handle, framing] = await Promise.all([loading, framer]);
    await framing.prepare(request, response);
    await handle(request, response);
  });
  await loading;
  const shownHost = ["0.0.0.0", "::"].includes(host) ? "localhost" : host;
  return `http://${shownHost.includes(":") ? `[${shownHost}]` : shownHost}:${boundPort}`;
}
