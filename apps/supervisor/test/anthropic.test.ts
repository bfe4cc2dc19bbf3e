import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { startServer } from "@sidework/testing";
import { expect, it, onTestFinished } from "vitest";

const START = { agentName: "general-purpose", description: "Count the ferries." };

function replyTo({ tools, messages }) {
  // The task never answers, and so stays in the supervisor's prompt.
  if (tools.some(({ name }) => name === "ask_user")) return undefined;
  return messages.length === 1
    ? {
        start: { type: "tool_use", id: "toolu_1", name: "start_async_task", input: {} },
        delta: { type: "input_json_delta", partial_json: JSON.stringify(START) },
      }
    : { start: { type: "text", text: "" }, delta: { type: "text_delta", text: "Started." } };
}

it("marks the fixed part of the prompt for Anthropic's cache, ahead of the list of tasks", async () => {
  const prompts = [];
  const api = createServer(async (request, response) => {
    const body = await json(request);
    const block = replyTo(body);
    if (!block) return;
    prompts.push(body.system);
    const usage = { input_tokens: 1, output_tokens: 1 };
    const events = [
      { type: "message_start", message: { id: `msg_${prompts.length}`, content: [], usage } },
      { type: "content_block_start", index: 0, content_block: block.start },
      { type: "content_block_delta", index: 0, delta: block.delta },
      { type: "message_delta", delta: { stop_reason: "end_turn" }, usage },
    ];
    response.end(
      events.map((one) => `event: ${one.type}\ndata: ${JSON.stringify(one)}\n\n`).join(""),
    );
  });
  await once(api.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => api.close().closeAllConnections());
  const { client, stop } = await startServer({
    kind: "start",
    env: {
      DEEPAGENTS_MODEL: "anthropic:claude-sonnet-4-6",
      ANTHROPIC_API_KEY: "test-key",
      ANTHROPIC_BASE_URL: `http://127.0.0.1:${api.address().port}`,
    },
  });
  onTestFinished(stop);

  const { thread_id } = await client.threads.create();
  await client.runs.wait(thread_id, "supervisor", {
    input: { messages: [{ role: "user", content: "Go." }] },
  });

  const [before, after] = prompts;
  expect(before.at(-1).cache_control).toBeDefined();
  expect(after.slice(0, -1)).toEqual(before);
  expect(after.at(-1).text).toContain("Count the ferries.");
});
