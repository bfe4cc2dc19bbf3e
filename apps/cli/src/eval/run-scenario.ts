import { rename, writeFile } from "node:fs/promises";
import { AIMessage } from "@langchain/core/messages";
import { type Conversation, notificationOf } from "../conversation.ts";
import type { Transcript, Turn } from "./judges.ts";
import { resultFile } from "./result-file.ts";
import type { Scenario } from "./scenarios.ts";

/** Ends the researcher's task with `result`, and waits for the supervisor to react. */
async function finish(conversation: Conversation, dataDir: string, result: string): Promise<void> {
  const task = (await conversation.tasks()).find((one) => one.subagent_name === "researcher");
  // The judge will find that there is none.
  if (!task) return;
  const file = resultFile(dataDir, task.id);
  await writeFile(`${file}.part`, result);
  await rename(`${file}.part`, file);
  await conversation.until("the supervisor to react to the result", async () => {
    const heard = (await conversation.messages()).some(notificationOf);
    return heard && conversation.isIdle();
  });
  const { status } = await conversation.client.threads.get(conversation.id);
  if (status === "error") throw new Error("The supervisor's run failed after the result arrived.");
}

/** Plays a scenario's steps. Each one makes a turn of the transcript. */
export async function runScenario(
  { steps }: Scenario,
  conversation: Conversation,
  dataDir: string,
): Promise<Transcript> {
  const turns: Turn[] = [];
  let seen = 0;
  try {
    for (const step of steps) {
      if (typeof step === "string") await conversation.say(step);
      else await finish(conversation, dataDir, step.researchResult);
      const messages = await conversation.messages();
      const replies = messages.slice(seen).filter(AIMessage.isInstance);
      seen = messages.length;
      turns.push({
        calls: replies.flatMap(({ tool_calls = [] }) => tool_calls),
        text: replies.map(({ text }) => text).join("\n"),
      });
    }
    const tasks = (await conversation.tasks()).map(({ id, subagent_name, task_state }) => ({
      id,
      agent: subagent_name,
      status: task_state.status,
      held: task_state.held,
    }));
    return { turns, tasks };
  } finally {
    // A supervisor that is still polling would go on spending tokens.
    const { client, id } = conversation;
    for (const { run_id, status } of await client.runs.list(id)) {
      if (status === "running") await client.runs.cancel(id, run_id, true);
    }
  }
}
