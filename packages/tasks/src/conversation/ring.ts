import type { Client, Thread } from "@langchain/langgraph-sdk";
import type { Caller } from "../caller.ts";
import { isBusy } from "../errors.ts";
import { STREAMABLE } from "../protocol.ts";
import { type Notice, readInbox } from "./inbox.ts";

export type Summary = Pick<Thread, "status" | "metadata">;

/** A thread without its messages, or undefined if it is gone. */
export async function findThread(client: Client, id: string): Promise<Summary | undefined> {
  const [thread] = await client.threads.search({ ids: [id], select: ["status", "metadata"] });
  return thread;
}

/**
 * Starts a run with nothing in it, unless the supervisor is busy or waits for the user. In both
 * cases it reads its inbox anyway, before its next model call or after its run.
 */
export async function ring(
  { client }: Caller,
  conversationId: string,
  context?: Record<string, unknown>,
): Promise<void> {
  const thread = await findThread(client, conversationId);
  const assistantId = thread?.metadata?.assistant_id;
  if (!assistantId || thread.status === "busy" || thread.status === "interrupted") return;
  try {
    await client.runs.create(conversationId, String(assistantId), {
      input: { messages: [] },
      context,
      metadata: { ring: true },
      multitaskStrategy: "reject",
      ...STREAMABLE,
    });
  } catch (error) {
    if (!isBusy(error)) throw error;
  }
}

/** Rings if the inbox holds something worth a run, and resolves to the latest such notice. */
export async function ringIfDue(
  caller: Caller,
  conversationId: string,
): Promise<Notice | undefined> {
  const notice = (await readInbox(caller, conversationId)).findLast(({ wakes }) => wakes);
  if (notice) await ring(caller, conversationId, notice.context);
  return notice;
}
