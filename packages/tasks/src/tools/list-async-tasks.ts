import type { StructuredTool } from "@langchain/core/tools";
import { z } from "zod";
import type { Deployment } from "../caller.ts";
import { Refusal } from "../errors.ts";
import { STATUSES } from "../protocol.ts";
import { findTasks, type Task, toAsyncTask } from "../task/record.ts";
import { factsOf, liveStatus } from "./live-status.ts";
import { taskTool } from "./task-tool.ts";

const MAX_ENDED_SHOWN = 50;
const FILTERS: string[] = [...STATUSES, "all"];

const toLine = (task: Task): string =>
  `- taskId: ${task.id} agent: ${task.subagent_name} status: ${task.task_state.status} ${JSON.stringify(factsOf(task))}`;

export const listAsyncTasks = (deployment: Deployment): StructuredTool =>
  taskTool(
    deployment,
    {
      name: "list_async_tasks",
      description: "This conversation's tasks, with live status and progress.",
      schema: z.object({ statusFilter: z.string().nullish().describe(FILTERS.join("|")) }),
    },
    async (turn, { statusFilter }) => {
      const filter = statusFilter?.trim().toLowerCase() || "all";
      if (!FILTERS.includes(filter))
        throw new Refusal(`statusFilter is one of: ${FILTERS.join(", ")}.`);

      const records = await findTasks(turn.client, {
        metadata: { parent_thread_id: turn.conversationId },
      });
      const tasks = await Promise.all(
        records.map(async (task) =>
          task.task_open || task.threadStatus === "busy"
            ? (await liveStatus(turn, task)).task
            : task,
        ),
      );
      const matching = tasks.filter(
        ({ task_state }) => filter === "all" || task_state.status === filter,
      );
      const hidden = new Set(matching.filter((task) => !task.task_open).slice(0, -MAX_ENDED_SHOWN));
      const shown = matching.filter((task) => !hidden.has(task));
      const heading = `${matching.length} task(s)${hidden.size > 0 ? `, without the ${hidden.size} oldest that ended` : ""}`;
      return {
        content: [heading, ...shown.map(toLine)].join("\n"),
        asyncTasks: shown.map((task) => toAsyncTask(task, turn.state.asyncTasks?.[task.id])),
      };
    },
  );
