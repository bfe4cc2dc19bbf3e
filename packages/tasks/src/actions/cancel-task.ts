import { isUnfinished } from "../protocol.ts";
import { advance } from "../task/advance.ts";
import { listHeld, release } from "../task/follow-ups.ts";
import { logEvent } from "../task/log.ts";
import { save, type Task } from "../task/record.ts";
import { type Actor, actOn, admit } from "./act.ts";
import { type Done, UNCONFIRMED } from "./update-task.ts";

/** Resolves when the task has stopped for good. One that has just finished keeps its result. */
export async function cancelTask(actor: Actor, known: Task): Promise<Done> {
  await admit(actor);
  const cause = actor.via === "tool" ? "The supervisor cancelled it." : "The user cancelled it.";
  const wish = { status: "cancelled", cause } as const;
  const unconfirmed = `${UNCONFIRMED} The task is stopped as soon as it answers, and held follow-ups are dropped.`;

  const done = await actOn(actor, known, async (recorded): Promise<Done> => {
    // First, or a success at this moment would send them and set the task going again.
    const held = await listHeld(actor, recorded.id);
    await release(actor, recorded.id, held);
    // Marked before a remote server is asked, so that the courier carries it out if that fails.
    const { status: before, runId: leg } = recorded.task_state;
    const isMarked = recorded.task_remote && isUnfinished(before);
    const marked = isMarked
      ? await save(actor, recorded, { task_stop: { ...wish, leg } })
      : recorded;

    const { task, stop } = await advance(actor, marked, { wish });
    const { status, outcomeId } = task.task_state;
    const unsent = held.length > 0 ? ` Held follow-ups that were not sent: ${held.length}.` : "";
    if (!isUnfinished(status) && stop?.cause !== cause) {
      return { task, text: `It had already ended as ${status}.${unsent}` };
    }
    await logEvent(actor, task, { action: "cancel", via: actor.via, detail: cause });
    return isUnfinished(status)
      ? { task, text: unconfirmed }
      : { task, text: `Cancelled.${unsent}`, outcomeId };
  });
  return done ?? { task: known, text: unconfirmed };
}
