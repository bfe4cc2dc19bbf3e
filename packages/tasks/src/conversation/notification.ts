import type { ContentBlock } from "@langchain/core/messages";
import type { Caller } from "../caller.ts";
import { NOTIFICATION_SOURCE, type Notification } from "../protocol.ts";
import type { Task } from "../task/record.ts";
import { clip } from "../text.ts";
import type { Notice } from "./inbox.ts";
import { nextOrder } from "./inbox.ts";

export interface News {
  id: string;
  kind: Notification["kind"];
  /** Our own sentences. */
  lines: string[];
  /** Text from the subagent or the user. It comes last, so that nothing of ours seems to be in it. */
  quoted?: { label: string; text: string };
  media?: ContentBlock[];
}

export type Subject = Pick<Task, "id" | "subagent_name" | "task_title" | "task_context"> & {
  task_state: Pick<Task["task_state"], "status" | "runId" | "files" | "cause">;
};

/** Only our own tag is escaped, so quoted text cannot end the notification and code stays as it is. */
const defuse = (text: string): string =>
  text.replace(/<(?=\s*(\/\s*)?task-notification)/gi, "&lt;");

export function toNotice(caller: Caller, task: Subject, news: News): Notice {
  const { status, runId, files, cause } = task.task_state;
  const { id, kind, lines, quoted, media = [] } = news;
  const body = [
    `Not from the user. Task: ${task.task_title}`,
    ...lines,
    ...files.map((name) => `File: /tasks/${task.id}/${name}`),
    ...(quoted?.text ? [`${quoted.label}:`, quoted.text] : []),
  ].join("\n");
  const head = `<task-notification task_id="${task.id}" agent="${task.subagent_name}" status="${status}">\n${defuse(body)}`;
  const tail = "\n</task-notification>";
  const data: Notification = {
    task_id: task.id,
    agent_name: task.subagent_name,
    status,
    run_id: runId,
    title: task.task_title,
    kind,
    summary: clip(cause ?? quoted?.text ?? lines.join(" "), 500),
    files,
  };
  const notifies = caller.team.background.get(task.subagent_name)?.notifyParent !== false;
  return {
    id,
    wakes: kind === "outcome" && notifies,
    order: nextOrder(),
    content:
      media.length > 0
        ? [{ type: "text", text: head }, ...media, { type: "text", text: tail }]
        : head + tail,
    additional_kwargs: { lc_source: NOTIFICATION_SOURCE, lc_data: data },
    context: task.task_context,
  };
}
