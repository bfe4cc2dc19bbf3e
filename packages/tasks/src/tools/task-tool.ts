import {
  AIMessage,
  type BaseMessage,
  type ContentBlock,
  ToolMessage,
} from "@langchain/core/messages";
import { type StructuredTool, tool } from "@langchain/core/tools";
import { Command } from "@langchain/langgraph";
import type { AsyncTask } from "deepagents";
import type { ToolRuntime } from "langchain";
import { validate as isUuid, v5 as uuidV5 } from "uuid";
import { z } from "zod";
import { type Actor, auditRefusal } from "../actions/act.ts";
import type { Done } from "../actions/update-task.ts";
import { createCaller, type Deployment, originOf } from "../caller.ts";
import { Refusal } from "../errors.ts";
import { findTasks, type Task, toAsyncTask } from "../task/record.ts";
import { oneLine } from "../text.ts";
import { traceHeaders } from "./trace-headers.ts";

export interface SupervisorState {
  messages: BaseMessage[];
  asyncTasks?: Record<string, AsyncTask>;
  _summarizationEvent?: { cutoffIndex: number; summaryMessage: BaseMessage };
}

/** One call of a task tool. */
export interface Turn extends Actor {
  conversationId: string;
  state: SupervisorState;
  toolCallId: string;
  context: unknown;
}

export interface ToolReply {
  content: string | ContentBlock[];
  asyncTasks?: AsyncTask[];
  /** The outcome that `content` tells in full, which then needs no notification. */
  outcomeId?: string;
}

export const taskIdField = z.string().describe("The whole taskId.");

/** The one place where a tool's result becomes state, and a refusal becomes words for the model. */
export function taskTool<Schema extends z.ZodObject>(
  deployment: Deployment,
  fields: { name: string; description: string; schema: Schema },
  run: (turn: Turn, args: z.output<Schema>) => Promise<ToolReply>,
): StructuredTool {
  return tool(async (args: unknown, runtime: ToolRuntime) => {
    const { toolCallId, context, config } = runtime;
    const state = runtime.state as SupervisorState;
    const conversationId = String(config.configurable?.thread_id);
    const asker = state.messages.findLast(AIMessage.isInstance);
    const key = uuidV5(`${asker?.id} ${toolCallId}`, uuidV5.URL);
    const caller = await createCaller(deployment, originOf(config));
    const turn: Turn = {
      ...caller,
      via: "tool",
      key,
      traceHeaders: traceHeaders(),
      conversationId,
      state,
      toolCallId,
      context,
    };
    const message = { tool_call_id: toolCallId, name: fields.name };
    try {
      const { content, asyncTasks = [], outcomeId } = await run(turn, args as z.output<Schema>);
      return new Command({
        update: {
          messages: [
            new ToolMessage({ ...message, content, artifact: outcomeId && { outcomeId } }),
          ],
          asyncTasks: Object.fromEntries(asyncTasks.map((task) => [task.taskId, task])),
        },
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { taskId } = args as { taskId?: string };
      await auditRefusal(turn, error, {
        conversationId,
        taskId: isUuid(taskId) ? taskId : undefined,
      });
      return new ToolMessage({ ...message, content: error.message, status: "error" });
    }
  }, fields);
}

export const toReply = (turn: Turn, { task, text, outcomeId }: Done): ToolReply => ({
  outcomeId,
  content: `${text} taskId: ${task.id}`,
  asyncTasks: [toAsyncTask(task, turn.state.asyncTasks?.[task.id])],
});

/** A task of this conversation. State can be forged, so the user's own record decides. */
export async function resolveTask(turn: Turn, given: string): Promise<Task> {
  const id = given.trim().toLowerCase();
  const [task] = isUuid(id) ? await findTasks(turn.client, { ids: [id] }) : [];
  if (task?.parent_thread_id === turn.conversationId) return task;

  const start = id.replace(/[.…]+$/, "");
  const meant = Object.keys(turn.state.asyncTasks ?? {}).filter(
    (taskId) => taskId !== id && start && taskId.startsWith(start),
  );
  const hint =
    meant.length === 1 ? `Did you mean ${meant[0]}?` : "list_async_tasks shows them all.";
  throw new Refusal(
    `This conversation has no task "${oneLine(given, 80)}". Pass the whole id. ${hint}`,
  );
}
