import { z } from "zod";

const content = z
  .union([z.string(), z.array(z.looseObject({ text: z.string().optional() }))])
  .nullish()
  .transform((parts) =>
    Array.isArray(parts) ? parts.map((part) => part.text ?? "").join("") : (parts ?? ""),
  );

const bodySchema = z.object({
  model: z.string(),
  stream: z.boolean().optional(),
  messages: z.array(z.object({ role: z.string(), content })),
  tools: z.array(z.object({ function: z.object({ name: z.string() }) })).default([]),
});

interface Message {
  role: string;
  content: string;
}

/** One call to the model, with every message flattened to text. */
export interface ModelRequest {
  /** The caller's role: "supervisor", "researcher" or "coder". */
  model: string;
  system: string;
  messages: Message[];
  /** The messages after the model's last turn: what it has to react to. */
  news: Message[];
  last: Message;
  tools: string[];
  stream: boolean;
  /** The body as it was sent. */
  raw: string;
  /** `performance.now()` when the whole body had arrived. */
  at: number;
  /** Aborts when the caller hangs up before the answer. */
  signal: AbortSignal;
}

export function parseModelRequest(raw: string, signal: AbortSignal): ModelRequest {
  const at = performance.now();
  const body = bodySchema.parse(JSON.parse(raw));
  const isSystem = ({ role }: Message): boolean => role === "system" || role === "developer";
  const messages = body.messages.filter((message) => !isSystem(message));
  return {
    model: body.model,
    system: body.messages.find(isSystem)?.content ?? "",
    messages,
    news: messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1),
    last: messages.at(-1) ?? { role: "user", content: "" },
    tools: body.tools.map((tool) => tool.function.name),
    stream: body.stream ?? false,
    raw,
    at,
    signal,
  };
}
