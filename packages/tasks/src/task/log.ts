import type { AuditEvent } from "../access.ts";
import type { Caller } from "../caller.ts";
import { oneLine } from "../text.ts";
import type { Task } from "./record.ts";

/** One event of a task: a line in the server's log, which holds no content, and an audit record. */
export function logEvent(
  caller: Caller,
  task: Task,
  { action, via, detail, key }: Pick<AuditEvent, "action" | "via" | "detail" | "key">,
): Promise<void> {
  const event = action === "outcome" ? task.task_state.status : action;
  console.info(`task ${task.id} ${task.subagent_name}: ${event}`);
  return caller.audit({
    action,
    via,
    key,
    detail: oneLine(detail, 300),
    taskId: task.id,
    agentName: task.subagent_name,
    conversationId: task.parent_thread_id,
  });
}
