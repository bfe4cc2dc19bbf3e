import { AIMessage, SystemMessage } from "@langchain/core/messages";
import { getConfig, ReducedValue, StateSchema } from "@langchain/langgraph";
import type { AsyncTask } from "deepagents";
import { type AgentMiddleware, createMiddleware, type ModelRequest } from "langchain";
import { z } from "zod";
import { createCaller, type Deployment, originOf } from "../caller.ts";
import { pull, toMessage } from "../conversation/pull.ts";
import { isUnfinished } from "../protocol.ts";
import { oneLine } from "../text.ts";
import { cancelAsyncTask } from "../tools/cancel-async-task.ts";
import { checkAsyncTask } from "../tools/check-async-task.ts";
import { listAsyncTasks } from "../tools/list-async-tasks.ts";
import { startAsyncTask } from "../tools/start-async-task.ts";
import { updateAsyncTask } from "../tools/update-async-task.ts";

type AsyncTasks = Record<string, AsyncTask>;

// Not parsed entry by entry: that would run at every step, and no decision rests on this state.
const asyncTasksSchema = z.custom<AsyncTasks>(
  (value) => typeof value === "object" && value !== null,
);

const stateSchema = new StateSchema({
  asyncTasks: new ReducedValue(
    asyncTasksSchema.default(() => ({})),
    {
      inputSchema: asyncTasksSchema.optional(),
      reducer: (tasks, changed) => ({ ...tasks, ...changed }),
    },
  ),
});

/** The ids of the wake-ups that have started and have yet to pull. */
export const ringing = new Set<string>();

/** Takes the place of deepagents' async subagent middleware: the five tools, and the inbox. */
export function tasksMiddleware(deployment: Deployment): AgentMiddleware {
  return createMiddleware({
    name: "asyncSubAgentMiddleware",
    stateSchema,
    tools: [startAsyncTask, checkAsyncTask, updateAsyncTask, cancelAsyncTask, listAsyncTasks].map(
      (createTool) => createTool(deployment),
    ),
    beforeModel: {
      canJumpTo: ["end"],
      hook: async (state) => {
        const config = getConfig();
        const caller = await createCaller(deployment, originOf(config));
        const { notices, asyncTasks } = await pull(caller, config.configurable?.thread_id, state);
        const last = state.messages.at(-1);
        const isIdle =
          ringing.delete(config.configurable?.run_id) || !last || AIMessage.isInstance(last);
        if (isIdle && !notices.some(({ wakes }) => wakes)) {
          return { messages: [], asyncTasks, jumpTo: "end" as const };
        }
        // Even an empty update would have the whole conversation reduced and saved again.
        if (notices.length === 0 && Object.keys(asyncTasks).length === 0) return undefined;
        return {
          messages: notices.map((notice) => toMessage(notice, isIdle)),
          asyncTasks,
        };
      },
    },
    wrapModelCall: (request, handler) => {
      const lines = Object.values(request.state.asyncTasks ?? {})
        .filter(({ status }) => isUnfinished(status))
        .map(
          (task) =>
            `- ${task.taskId} ${task.agentName} ${task.status}: ${oneLine(task.description ?? "", 100)}`,
        );
      if (lines.length === 0) return handler(request);
      const list = `\n\nUnfinished tasks:\n${lines.join("\n")}`;
      const systemMessage = afterFixedPart(request, list);
      return handler({ ...request, systemMessage });
    },
  });
}

/** Adds `text` last, so that all before it stays the same from call to call and can be cached. */
function afterFixedPart(
  { model, systemMessage }: Pick<ModelRequest, "model" | "systemMessage">,
  text: string,
): SystemMessage {
  const fixed = systemMessage.contentBlocks;
  // Anthropic caches only up to a marked block, and deepagents marks the last one.
  const isMarked = (index: number): boolean =>
    index === fixed.length - 1 && model.getName() === "ChatAnthropic";
  const marked = fixed.map((block, index) =>
    isMarked(index) ? { ...block, cache_control: { type: "ephemeral" } } : block,
  );
  return new SystemMessage({ content: [...marked, { type: "text", text }] });
}
