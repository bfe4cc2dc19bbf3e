import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { type ModelRequest, parseModelRequest } from "./model-request.ts";

export interface Reply {
  /** An async iterable streams piece by piece. */
  text?: string | AsyncIterable<string>;
  /** Arguments given as a string are sent as they are, valid JSON or not. */
  calls?: { name: string; args: object | string }[];
  finishReason?: "length" | "content_filter";
  tokens?: number;
  /** Fails the call with this HTTP status, and `text` as the error's message. */
  status?: number;
  /** Cuts the connection in the middle of the stream. */
  drop?: boolean;
}

/** Plays the model. Await a promise in it to keep a call open. */
export type Script = (request: ModelRequest) => Reply | string | Promise<Reply | string>;

export interface ScriptedModel {
  /** The settings that point every role at this endpoint. */
  env: Record<string, string>;
  requests: ModelRequest[];
  close(): void;
}

/** A reply that calls one tool. */
export const call = (name: string, args: object = {}): Reply => ({ calls: [{ name, args }] });

/** Serves OpenAI's chat completions on loopback, with answers from `script`. */
export async function startModel(script: Script): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const hangUp = new AbortController();
    response.on("close", () => response.writableEnded || hangUp.abort());
    try {
      const request = parseModelRequest(await text(incoming), hangUp.signal);
      requests.push(request);
      const reply = await script(request);
      await send(response, request, typeof reply === "string" ? { text: reply } : reply);
    } catch (error) {
      if (!response.headersSent) fail(response, 400, `The script threw: ${error}`);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    env: {
      OPENAI_API_KEY: "sk-scripted-model-key",
      OPENAI_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
      DEEPAGENTS_MODEL: "openai:supervisor",
      RESEARCHER_MODEL: "openai:researcher",
      CODER_MODEL: "openai:coder",
    },
    requests,
    close: () => server.close().closeAllConnections(),
  };
}

function fail(response: ServerResponse, status: number, message: unknown): void {
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ error: { message } }));
}

async function send(response: ServerResponse, request: ModelRequest, reply: Reply): Promise<void> {
  if (reply.status) return fail(response, reply.status, reply.text);

  const head = { id: `chatcmpl-${randomUUID()}`, model: request.model };
  const pieces = typeof reply.text === "object" ? reply.text : [reply.text ?? ""];
  const tool_calls = reply.calls?.map(({ name, args }, index) => ({
    index,
    id: `call_${randomUUID()}`,
    type: "function",
    function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
  }));
  const finish_reason = reply.finishReason ?? (tool_calls ? "tool_calls" : "stop");
  const total_tokens = reply.tokens ?? 100;
  const usage = { prompt_tokens: total_tokens - 1, completion_tokens: 1, total_tokens };

  if (!request.stream) {
    const content = (await Array.fromAsync(pieces)).join("");
    const message = { role: "assistant", content, tool_calls };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ ...head, usage, choices: [{ message, finish_reason }] }));
    return;
  }

  const event = (choice: object, rest?: object): string =>
    `data: ${JSON.stringify({ ...head, ...rest, choices: [{ index: 0, ...choice }] })}\n\n`;
  response.setHeader("content-type", "text/event-stream");
  for await (const content of pieces) {
    response.write(event({ delta: { role: "assistant", content } }));
  }
  if (reply.drop) response.write("\n", () => response.destroy());
  else
    response.end(`${event({ delta: { tool_calls }, finish_reason }, { usage })}data: [DONE]\n\n`);
}
