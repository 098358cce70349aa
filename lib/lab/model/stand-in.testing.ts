import { onTestFinished } from "vitest";
import { KEY, startMockProvider } from "@/scripts/mock-provider/server";
import { MODEL } from "@/scripts/mock-provider/wires";
import { offersIn } from "../offers";
import { PROVIDERS } from "./connection";
import { directModel } from "./direct";

export const SCHEMA = { type: "object", properties: { port: { type: "string" } } };
const TOOLS = ["get_tide", "get_wind"].map((name) => ({ name, parameters: SCHEMA }));

/** A model of this provider's, at a stand-in that is stopped after the test. */
export async function standIn(provider, settings = {}) {
  const { wire } = PROVIDERS[provider];
  const mock = await startMockProvider(wire);
  onTestFinished(mock.stop);
  const { address } = mock;
  const connection = {
    provider,
    address,
    model: MODEL,
    key: KEY,
    patienceSeconds: 30,
    ...settings,
  };

  async function ask({ tools = TOOLS, after = [] } = {}) {
    const { offers, omissions } = await offersIn(JSON.stringify(tools), wire);
    const turns = [{ who: "user", text: "When is high water?" }, ...after];
    const exchange = await directModel(connection).ask({ system: "", tools: offers, turns });
    return { ...exchange, offers, omissions, body: JSON.parse(mock.asked.at(-1).body) };
  }

  function answering(reply, asked) {
    mock.script = () => reply;
    return ask(asked);
  }

  return { mock, connection, ask, answering };
}

export const chatReply = (finish_reason, message = { content: "Let me" }, more = {}) => ({
  status: 200,
  body: { choices: [{ finish_reason, message }], ...more },
});
