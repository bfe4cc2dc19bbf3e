import type { StructuredTool } from "@langchain/core/tools";
import { z } from "zod";
import { cancelTask } from "../actions/cancel-task.ts";
import type { Deployment } from "../caller.ts";
import { resolveTask, taskIdField, taskTool, toReply } from "./task-tool.ts";

export const cancelAsyncTask = (deployment: Deployment): StructuredTool =>
  taskTool(
    deployment,
    {
      name: "cancel_async_task",
      description: "Stop a task that is no longer needed. Its files are kept.",
      schema: z.object({ taskId: taskIdField }),
    },
    async (turn, { taskId }) =>
      toReply(turn, await cancelTask(turn, await resolveTask(turn, taskId))),
  );
