import { HumanMessage } from "@langchain/core/messages";
import type { AsyncTask } from "deepagents";
import { validate as isUuid } from "uuid";
import type { Caller } from "../caller.ts";
import { logFailure } from "../errors.ts";
import { isUnfinished, isWorking, notificationSchema } from "../protocol.ts";
import { advance } from "../task/advance.ts";
import { findTasks, openTasks, type Task, toAsyncTask, withTask } from "../task/record.ts";
import { oneLine } from "../text.ts";
import { WOKE_KEY } from "../tools/allowance.ts";
import type { SupervisorState } from "../tools/task-tool.ts";
import { bookCourier, patienceMs } from "./courier.ts";
import { type Notice, readInbox, unheard } from "./inbox.ts";
import { toNotice } from "./notification.ts";

export interface Pulled {
  notices: Notice[];
  /** The entries that have changed. */
  asyncTasks: Record<string, AsyncTask>;
}

/** What is new since the last model call. It asks no remote server, so none can slow a turn. */
export async function pull(
  caller: Caller,
  conversationId: string,
  state: SupervisorState,
): Promise<Pulled> {
  const { messages, asyncTasks: known = {} } = state;
  const open = await Promise.all(
    (await openTasks(caller, conversationId)).map((task) => refresh(caller, task)),
  );
  const notices = unheard(await readInbox(caller, conversationId), messages);
  // Mends a chain of couriers that somebody cancelled.
  bookCourier(caller, conversationId, Math.min(...open.map(patienceMs))).catch(logFailure);

  const closedIds = new Set([
    ...Object.values(known).flatMap(({ taskId, status }) => (isUnfinished(status) ? taskId : [])),
    ...notices.flatMap(
      (notice) =>
        notificationSchema.safeParse(notice.additional_kwargs.lc_data).data?.task_id ?? [],
    ),
  ]);
  for (const { id } of open) closedIds.delete(id);
  const ids = [...closedIds].filter((id) => isUuid(id));
  const closed = ids.length > 0 ? await findTasks(caller.client, { ids }) : [];
  for (const { id } of closed) closedIds.delete(id);

  const asyncTasks: Pulled["asyncTasks"] = {};
  for (const task of [...open, ...closed]) {
    const before = known[task.id];
    const { status, runId } = task.task_state;
    if (before?.status !== status || before.runId !== runId)
      asyncTasks[task.id] = toAsyncTask(task, before);
  }
  for (const lost of [...closedIds].flatMap((id) => known[id] ?? [])) {
    asyncTasks[lost.taskId] = { ...lost, status: "cancelled" };
    const isTold = notices.some(({ id }) => id.startsWith(lost.taskId));
    if (!isTold) notices.push(deletedNotice(caller, lost));
  }
  return { notices, asyncTasks };
}

/** Looks again at a task whose thread shows that it has ended, so that this run can use its result. */
async function refresh(caller: Caller, task: Task): Promise<Task> {
  const hasEnded =
    !task.task_remote && isWorking(task.task_state.status) && task.threadStatus !== "busy";
  if (!hasEnded) return task;
  // Its own report has often been quicker.
  const look = async (current: Task): Promise<Task> =>
    isWorking(current.task_state.status) ? (await advance(caller, current)).task : current;
  return (await withTask(caller, task.id, look).catch(logFailure)) ?? task;
}

function deletedNotice(
  caller: Caller,
  { taskId, agentName, runId, description }: AsyncTask,
): Notice {
  const cause = "Its thread was deleted.";
  const subject = {
    id: taskId,
    subagent_name: agentName,
    task_title: oneLine(description ?? "", 100),
    task_state: { status: "cancelled" as const, runId, files: [], cause },
  };
  return toNotice(caller, subject, {
    id: `${taskId}:deleted`,
    kind: "outcome",
    lines: [`Cause: ${cause}`],
  });
}

export const toMessage = (
  { id, content, additional_kwargs }: Notice,
  woke: boolean,
): HumanMessage =>
  new HumanMessage({
    id,
    content,
    additional_kwargs: { ...additional_kwargs, ...(woke && { [WOKE_KEY]: true }) },
  });
