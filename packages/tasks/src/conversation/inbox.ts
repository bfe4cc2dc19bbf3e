/**
 * What a conversation has yet to hear. A notice stays here until it is in the supervisor's messages,
 * and becomes a message with its own id, so neither a crash nor a second posting can repeat it.
 */
import { z } from "zod";
import { type Caller, listItems } from "../caller.ts";

const noticeSchema = z.object({
  id: z.string(),
  /** Whether it is worth a run of its own. If not, it waits for the next one. */
  wakes: z.boolean(),
  order: z.number(),
  content: z.union([z.string(), z.array(z.looseObject({ type: z.string() }))]),
  additional_kwargs: z.record(z.string(), z.unknown()).default({}),
  /** The run context to wake the supervisor with. */
  context: z.record(z.string(), z.unknown()).optional(),
});
export type Notice = z.infer<typeof noticeSchema>;

/** A time that differs between calls in the same millisecond, for sorting. */
export const nextOrder = (): number => performance.timeOrigin + performance.now();

/** The first posting stands: a later look at an outcome no longer finds the follow-ups that it ended. */
export async function post(caller: Caller, conversationId: string, notice: Notice): Promise<void> {
  const namespace = caller.namespace("inbox", conversationId);
  if (await caller.store.get(namespace, notice.id)) return;
  await caller.store.put(namespace, notice.id, notice);
}

export const withdraw = (caller: Caller, conversationId: string, id: string): Promise<void> =>
  caller.store.delete(caller.namespace("inbox", conversationId), id);

export async function readInbox(caller: Caller, conversationId: string): Promise<Notice[]> {
  const items = await listItems(caller.store, caller.namespace("inbox", conversationId));
  return items.map(({ value }) => noticeSchema.parse(value)).sort((a, b) => a.order - b.order);
}

export interface Heard {
  id?: string | null;
  artifact?: unknown;
}

/** The notices that are not in `messages`, as themselves or in the reply to a check. */
export function unheard(notices: Notice[], messages: Heard[]): Notice[] {
  if (notices.length === 0) return [];
  const heard = new Set(messages.map(({ id, artifact }) => Object(artifact).outcomeId ?? id));
  return notices.filter(({ id }) => !heard.has(id));
}
