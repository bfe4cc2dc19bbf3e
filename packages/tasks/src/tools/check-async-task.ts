import type { StructuredTool } from "@langchain/core/tools";
import { z } from "zod";
import type { Deployment } from "../caller.ts";
import { answerOf, describeRequests } from "../task/outcome.ts";
import { toAsyncTask } from "../task/record.ts";
import { factsOf, liveStatus } from "./live-status.ts";
import { resolveTask, taskIdField, taskTool } from "./task-tool.ts";

export const checkAsyncTask = (deployment: Deployment): StructuredTool =>
  taskTool(
    deployment,
    {
      name: "check_async_task",
      description: "One task's live status and progress, and its result or request if it has one.",
      schema: z.object({ taskId: taskIdField }),
    },
    async (turn, { taskId }) => {
      const { task, sight } = await liveStatus(turn, await resolveTask(turn, taskId));
      const { status, files, outcomeId } = task.task_state;
      const answer =
        status === "success" && sight?.messages.length
          ? await answerOf(turn, task, sight)
          : undefined;
      const text = JSON.stringify({
        status,
        threadId: task.id,
        agentName: task.subagent_name,
        ...factsOf(task),
        files: files.map((name) => `/tasks/${task.id}/${name}`),
        onlyTheUserCanAnswer:
          status === "waiting" ? describeRequests(sight?.interrupts ?? []) : undefined,
        result: answer?.text,
      });
      return {
        content: answer?.media.length ? [{ type: "text", text }, ...answer.media] : text,
        asyncTasks: [
          {
            ...toAsyncTask(task, turn.state.asyncTasks?.[task.id]),
            checkedAt: new Date().toISOString(),
          },
        ],
        outcomeId: answer && outcomeId,
      };
    },
  );
