import {
  NOTIFICATION_SOURCE,
  type Notification,
  notificationSchema,
} from "@sidework/tasks/protocol";
import type { Message } from "../api/messages.ts";

export interface Step {
  key: string;
  name: string;
  args: unknown;
  result?: Message;
}

export type Entry = { key: string } & (
  | { kind: "user" | "reply" | "note"; text: string }
  | { kind: "notification"; notification: Notification }
  | { kind: "steps"; steps: Step[] }
);

function fromHuman({ id: key, text, additional_kwargs: extra }: Message): Entry {
  if (!extra?.lc_source) return { key, kind: "user", text };
  const { data } = notificationSchema.safeParse(extra.lc_data);
  return extra.lc_source === NOTIFICATION_SOURCE && data
    ? { key, kind: "notification", notification: data }
    : { key, kind: "note", text };
}

/** Reshapes messages for reading: tool calls in a row fold into one entry, with their results. */
export function toEntries(messages: Message[]): Entry[] {
  const entries: Entry[] = [];
  // Some models use the same call id again, so a result belongs to the latest call with its id.
  const calls = new Map<string | undefined, Step>();

  for (const message of messages) {
    if (message.type === "human") entries.push(fromHuman(message));
    if (message.type === "tool") {
      const step = calls.get(message.tool_call_id);
      if (step) step.result = message;
    }
    if (message.type !== "ai") continue;

    if (message.text.trim()) entries.push({ key: message.id, kind: "reply", text: message.text });
    for (const [index, { id, name, args }] of (message.tool_calls ?? []).entries()) {
      const step = { key: `${message.id}:${index}`, name, args };
      calls.set(id, step);
      const last = entries.at(-1);
      if (last?.kind === "steps") last.steps.push(step);
      else entries.push({ key: step.key, kind: "steps", steps: [step] });
    }
  }
  return entries;
}
