import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { StructuredTool } from "@langchain/core/tools";
import { z } from "zod";
import { startTask } from "../actions/start-task.ts";
import { UNCONFIRMED } from "../actions/update-task.ts";
import type { Deployment } from "../caller.ts";
import { toAsyncTask } from "../task/record.ts";
import type { GraphSubagent } from "../team.ts";
import { checkRoomForTask, checkUserIsAround } from "./allowance.ts";
import { type SupervisorState, taskTool } from "./task-tool.ts";

const describe = ({ name, description, mode }: GraphSubagent): string =>
  `- ${name}: ${description}${mode === "fork" ? " It sees this conversation." : ""}`;

export const startAsyncTask = (deployment: Deployment): StructuredTool =>
  taskTool(
    deployment,
    {
      name: "start_async_task",
      description: [
        "Start long work in the background. Returns a taskId at once; the outcome arrives by itself. Subagents:",
        ...[...deployment.team.background.values()].map(describe),
      ].join("\n"),
      schema: z.object({
        description: z.string().describe("The whole job. Its first words are the task's title."),
        agentName: z.string().describe("One of the subagents."),
      }),
    },
    async (turn, { description, agentName }) => {
      checkUserIsAround(turn);
      checkRoomForTask(turn);
      const context = { ...Object(turn.context) };
      const { task, threadId } = await startTask(turn, {
        conversationId: turn.conversationId,
        agentName,
        description,
        context: Object.keys(context).length > 0 ? context : undefined,
        history: () => visibleHistory(turn.state).map(toInput),
      });
      return {
        content: `${threadId ? "Started." : UNCONFIRMED} taskId: ${task.id}`,
        asyncTasks: [{ ...toAsyncTask(task), description, threadId: threadId ?? task.id }],
      };
    },
  );

/** What the supervisor's model saw when it made this call, summary included. */
function visibleHistory({
  messages,
  _summarizationEvent: summary,
}: SupervisorState): BaseMessage[] {
  const before = messages.slice(0, messages.findLastIndex(AIMessage.isInstance));
  return summary ? [summary.summaryMessage, ...before.slice(summary.cutoffIndex)] : before;
}

function toInput(message: BaseMessage): object {
  const { type, id, name, content } = message;
  // The evicted copy is a file of the supervisor's, which the subagent does not have.
  const { lc_evicted_to: _, ...additional_kwargs } = message.additional_kwargs;
  return {
    ...{ type, id, name, content, additional_kwargs },
    ...(AIMessage.isInstance(message) && { tool_calls: message.tool_calls }),
    ...(ToolMessage.isInstance(message) && { tool_call_id: message.tool_call_id }),
  };
}
