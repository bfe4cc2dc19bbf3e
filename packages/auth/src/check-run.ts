import { v5 as uuid5 } from "@langchain/core/utils/uuid";
import { z } from "zod";
import { env, multiUser } from "./env.ts";
import { refuse } from "./refuse.ts";
import { OWN_CALL } from "./tokens.ts";

/** Every Agent Server derives a graph's assistant id from its name in this way. */
const SUPERVISOR_ID = uuid5("supervisor", "6ba7b821-9dad-11d1-80b4-00c04fd430c8");

/** Keys that label a message and are no part of its text. */
const LABELS = new Set(["role", "type", "id"]);

const configSchema = z.object({ configurable: z.record(z.string(), z.unknown()) });

interface NewRun {
  assistant_id: string;
  thread_id?: string | null;
  kwargs: Record<string, unknown>;
}

/** Refuses a run that is too large, or whose options reach outside its own thread. */
export function checkRun({ assistant_id, thread_id, kwargs }: NewRun, permissions: string[]): void {
  // The deployment's own calls carry only the webhooks that its subagents' specs name.
  if (multiUser && kwargs.webhook && !permissions.includes(OWN_CALL)) {
    refuse(403, "Webhooks are off on a shared server, as they would call from inside its network.");
  }

  const configurable = configSchema.safeParse(kwargs.config).data?.configurable ?? {};
  if (thread_id && (configurable.thread_id ?? thread_id) !== thread_id) {
    refuse(403, "A run may not name another thread in config.configurable.thread_id.");
  }

  // Not for subagents: a forked task's input is a whole conversation, and tasks limit their own.
  if (assistant_id !== SUPERVISOR_ID) return;
  const chars = countChars([kwargs.input, kwargs.command]);
  if (chars > env.MAX_MESSAGE_CHARS) {
    refuse(
      413,
      `This message has ${chars} characters, and MAX_MESSAGE_CHARS allows ${env.MAX_MESSAGE_CHARS}. Shorten it, or put the text in DOCUMENTS_DIR.`,
    );
  }
}

function countChars(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 0;
  return Object.entries(value).reduce(
    (sum, [key, part]) => sum + (LABELS.has(key) ? 0 : countChars(part)),
    0,
  );
}
