/** Follow-ups that wait for their turn. The server's own queue would drop a question raised later. */
import { z } from "zod";
import { type Caller, listItems } from "../caller.ts";

const followUpSchema = z.object({
  /** The same for a replayed tool call, and the id of the message that it becomes. */
  key: z.string(),
  text: z.string(),
  /** It is to replace the current run, not to follow it. */
  steers: z.boolean(),
  order: z.number(),
});
export type FollowUp = z.infer<typeof followUpSchema>;

export const hold = (caller: Caller, taskId: string, followUp: FollowUp): Promise<void> =>
  caller.store.put(caller.namespace("held", taskId), followUp.key, followUp);

export async function listHeld(caller: Caller, taskId: string): Promise<FollowUp[]> {
  const items = await listItems(caller.store, caller.namespace("held", taskId));
  return items.map(({ value }) => followUpSchema.parse(value)).sort((a, b) => a.order - b.order);
}

export async function release(caller: Caller, taskId: string, held: FollowUp[]): Promise<void> {
  const namespace = caller.namespace("held", taskId);
  await Promise.all(held.map(({ key }) => caller.store.delete(namespace, key)));
}
