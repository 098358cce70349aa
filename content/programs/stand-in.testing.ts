import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** Why OpenAI's Chat Completions would answer these messages with a 400. */
function faultIn(messages) {
  let waiting = [];
  for (const message of [...messages, { role: "end" }]) {
    if (message.role !== "tool") {
      if (waiting.length > 0) return `No tool message responds to ${waiting.join(", ")}`;
      waiting = message.role === "assistant" ? (message.tool_calls ?? []).map(({ id }) => id) : [];
    } else if (!waiting.includes(message.tool_call_id)) return "A tool message follows no call";
    else if (typeof message.content !== "string") return "A tool message has no content";
    else waiting = waiting.filter((id) => id !== message.tool_call_id);
  }
  return undefined;
}

/** A reply with a call for each `[name, arguments]`, signed as some models sign theirs. */
export const calling = (...calls) => ({
  role: "assistant",
  content: null,
  tool_calls: calls.map(([name, text], index) => ({
    id: `call_${index}`,
    type: "function",
    function: { name, arguments: text },
    extra_content: { google: { thought_signature: `signature ${index}` } },
  })),
});

export const saying = (content) => ({ role: "assistant", content });

/**
 * Serves Chat Completions on loopback. `scripts` maps a question to the model's replies, of which
 * the last is repeated, and `requests` maps it to the bodies that were sent.
 */
export async function startStandIn() {
  const scripts = new Map();
  const requests = new Map();

  function respondTo(body) {
    const question = body.messages.find(({ role }) => role === "user")?.content;
    const replies = scripts.get(question);
    const fault = replies ? faultIn(body.messages) : "No such question";
    if (fault) return [400, { error: { type: "invalid_request_error", message: fault } }];
    const earlier = requests.get(question) ?? [];
    requests.set(question, [...earlier, body]);
    const message = replies[earlier.length] ?? replies.at(-1);
    const choice = { index: 0, message, finish_reason: message.tool_calls ? "tool_calls" : "stop" };
    const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
    return [
      200,
      {
        id: "reply",
        object: "chat.completion",
        created: 0,
        model: body.model,
        choices: [choice],
        usage,
      },
    ];
  }

  const server = createServer(async (request, response) => {
    const [status, body] = respondTo(await json(request));
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    scripts,
    requests,
    address: `http://127.0.0.1:${server.address().port}/v1`,
    stop: () => once(server.close(), "close"),
  };
}
