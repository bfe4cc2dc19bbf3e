import { Refusal } from "../errors.ts";
import { advance } from "../task/advance.ts";
import { faultOfDecisions } from "../task/decisions.ts";
import { logEvent } from "../task/log.ts";
import type { Task } from "../task/record.ts";
import { send } from "../task/send.ts";
import { type Actor, actOn } from "./act.ts";
import { type Done, UNCONFIRMED } from "./update-task.ts";

/** Resumes one interrupt on the task's own thread, unless it has been answered or cancelled since. */
export async function answerTask(
  actor: Actor,
  known: Task,
  { interruptId, answer }: { interruptId: string; answer: unknown },
): Promise<Done> {
  const done = await actOn(
    actor,
    known,
    async (recorded): Promise<Done> => {
      const { task, site, sight } = await advance(actor, recorded);
      const request =
        sight.status === "waiting" && sight.interrupts.find(({ id }) => id === interruptId);
      if (!site || !request) throw new Refusal("This request no longer waits for an answer.");
      const fault = faultOfDecisions(request.value, answer);
      if (fault) throw new Refusal(fault);
      await send(actor, task, site, { resume: { [interruptId]: answer } });
      // A subagent of this deployment records its answers itself, whichever client sends them.
      if (!task.task_watched) {
        await logEvent(actor, task, {
          action: "answer",
          via: "user",
          detail: JSON.stringify(answer),
        });
      }
      return { task: (await advance(actor, task)).task, text: "Answered." };
    },
    "The user's answer",
  );
  return done ?? { task: known, text: UNCONFIRMED };
}
