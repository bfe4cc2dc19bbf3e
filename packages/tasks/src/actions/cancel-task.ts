import { isUnfinished } from "../protocol.ts";
import { advance } from "../task/advance.ts";
import { listHeld, release } from "../task/follow-ups.ts";
import { logEvent } from "../task/log.ts";
import type { Task } from "../task/record.ts";
import { type Actor, actOn, admit } from "./act.ts";
import { type Done, UNCONFIRMED } from "./update-task.ts";

/** Resolves when the task has stopped for good. One that has just finished keeps its result. */
export async function cancelTask(actor: Actor, known: Task): Promise<Done> {
  await admit(actor);
  const byTool = actor.via === "tool";
  const cause = byTool ? "The supervisor cancelled it." : "The user cancelled it.";

  const done = await actOn(actor, known, async (recorded): Promise<Done> => {
    // First, or a success at this moment would send them and set the task going again.
    const held = await listHeld(actor, recorded.id);
    await release(actor, recorded.id, held);
    const wish = { status: "cancelled", cause, quiet: byTool } as const;
    const { task, stop } = await advance(actor, recorded, { wish });
    const { status } = task.task_state;
    if (isUnfinished(status))
      return { task, text: `Not cancelled. ${task.task_state.cause ?? UNCONFIRMED}` };

    const unsent = held.length > 0 ? ` Held follow-ups that were not sent: ${held.length}.` : "";
    if (stop?.cause !== cause) return { task, text: `It had already ended as ${status}.${unsent}` };
    await logEvent(actor, task, { action: "cancel", via: actor.via, detail: cause });
    return { task, text: `Cancelled.${unsent}` };
  });
  return done ?? { task: known, text: UNCONFIRMED };
}
