import { setImmediate } from "node:timers/promises";
import { v5 as uuidV5 } from "uuid";
import { bookCourier } from "../conversation/courier.ts";
import { post } from "../conversation/inbox.ts";
import { toNotice } from "../conversation/notification.ts";
import { ringIfDue } from "../conversation/ring.ts";
import { isBusy, logFailure, Refusal } from "../errors.ts";
import { patiently } from "../poll.ts";
import { stateAfter } from "../task/advance.ts";
import { checkMessage, freshLimits } from "../task/limits.ts";
import { logEvent } from "../task/log.ts";
import { listRuns } from "../task/observe.ts";
import { endId } from "../task/outcome.ts";
import { exclusively, type FullRecord, save, type Task, toTask } from "../task/record.ts";
import { send, userMessage } from "../task/send.ts";
import { openSite } from "../task/site.ts";
import { causeOf, oneLine } from "../text.ts";
import { type Actor, admit } from "./act.ts";

export interface Start {
  conversationId: string;
  agentName: string;
  description: string;
  context?: Record<string, unknown>;
  /** The conversation so far, asked for only by a subagent in fork mode. */
  history(): object[];
}

const FORK_NOTE =
  "You are the background subagent that the conversation above has just started. Its tools are not yours. Do only this job:\n\n";

export interface Started {
  task: Task;
  /** Unset while a remote server has yet to answer. */
  threadId?: string;
}

/** Starts a task, once: its id comes from the actor's key, and a replay finds the first run. */
export async function startTask(actor: Actor, start: Start): Promise<Started> {
  const { conversationId, agentName, description } = start;
  const spec = actor.team.background.get(agentName);
  if (!spec) {
    const names = [...actor.team.background.keys()].join(", ");
    throw new Refusal(`There is no subagent "${oneLine(agentName, 80)}". Use one of: ${names}.`);
  }
  checkMessage("description", description);
  await admit(actor);

  const id = uuidV5(JSON.stringify([actor.user, conversationId, actor.key]), uuidV5.URL);
  const now = Date.now();
  const metadata: FullRecord = {
    task_record: 1,
    parent_thread_id: conversationId,
    subagent_name: agentName,
    task_title: oneLine(description, 100),
    task_remote: Boolean(spec.url),
    task_open: true,
    task_state: { status: "pending", runId: "", since: now, workedMs: 0, held: 0, files: [] },
    task_progress: { action: "", tokens: 0, at: now },
    task_limits: freshLimits(0, 0),
    task_context: start.context,
  };
  const thread = await actor.client.threads.create({
    threadId: id,
    ifExists: "do_nothing",
    metadata,
  });
  const task = toTask(thread);
  if (!task) throw new Error(`The thread ${id} exists already, and is no task.`);

  const messages =
    spec.mode === "fork"
      ? [...start.history(), userMessage(id, FORK_NOTE + description)]
      : [userMessage(id, description)];
  const launching = exclusively(id, async (): Promise<Started> => {
    const site = await openSite(actor, task, id);
    const [first] = task.task_state.since === now ? [] : await listRuns(site);
    const runId =
      first?.run_id ??
      (await send(actor, task, site, { messages, traceHeaders: actor.traceHeaders }));
    const task_state = { ...task.task_state, runId };
    const saved = task.task_state.runId ? task : await save(actor, task, { task_state });
    if (!first)
      await logEvent(actor, task, { action: "start", via: actor.via, detail: description });
    return { task: saved, threadId: site.threadId };
  });

  try {
    const started = await patiently(task.task_remote, launching);
    if (!started)
      launching.catch((error) => reportLateFailure(actor, task, error)).catch(logFailure);
    // The long job goes first: a turn of the event loop to start it, and one to send its request.
    await setImmediate();
    await setImmediate();
    await bookCourier(actor, conversationId, 0);
    return started ?? { task };
  } catch (error) {
    // A busy thread means that another worker has replayed this very start.
    if (isBusy(error)) return { task };
    await actor.client.threads.delete(id);
    throw new Refusal(`The task was not started. ${couldNotStart(task, error)}`, { cause: error });
  }
}

const couldNotStart = (task: Task, error: unknown): string =>
  `${task.task_remote ? "Its server is unreachable or refused it" : "The server refused it"}: ${causeOf(error)}`;

/** The supervisor has moved on by now, so it hears of the failure as the task's outcome. */
async function reportLateFailure(actor: Actor, task: Task, error: unknown): Promise<void> {
  const cause = couldNotStart(task, error);
  const id = endId(task, "");
  const ending = { status: "error", runId: "", cause } as const;
  const task_state = { ...stateAfter(task.task_state, ending), outcomeId: id };
  const news = { id, kind: "outcome" as const, lines: [`Cause: ${cause}`] };
  await post(actor, task.parent_thread_id, toNotice(actor, { ...task, task_state }, news));
  await exclusively(task.id, () => save(actor, task, { task_state, task_open: false }));
  await ringIfDue(actor, task.parent_thread_id);
}
