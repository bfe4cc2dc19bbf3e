import { globSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Conversation, delivered } from "../conversation.ts";
import { inTurn, together } from "../repeat.ts";
import { type Rig, startRig } from "../rig.ts";
import { median, type Row } from "../table.ts";
import type { Target } from "../targets.ts";
import { KILOBYTE, onEmptyConversations, SAMPLES } from "./orchestration.ts";

async function finishTasks(conversation: Conversation, count: number): Promise<void> {
  await inTurn(count / 50, async () => {
    const { tasks } = await conversation.start(50, "instant");
    // Stock drops a wake-up that meets a busy supervisor, and delivers with the next message.
    while ((await delivered(tasks, 1500)).length < tasks.length) await conversation.say();
    await conversation.untilIdle();
  });
}

/** Runs `measure` on a fresh server, and compares it with that server's empty conversations. */
async function* against(
  target: Target,
  label: string,
  measure: (rig: Rig, notes: Row[]) => Promise<number[]>,
): AsyncGenerator<Row> {
  await using rig = await startRig(target);
  const empty = median(await onEmptyConversations(rig));
  const notes: Row[] = [];
  const times = await measure(rig, notes);
  yield [label, times];
  yield [`${label}, over an empty conversation`, `${(median(times) / empty).toFixed(2)}x`];
  yield* notes;
}

function megabytesIn(folder: string): number {
  const files = globSync("**", { cwd: folder }).map((name) => statSync(join(folder, name)));
  return files.reduce((sum, { size }) => sum + size / 1e6, 0);
}

/** Message to the supervisor's model call, as conversations and the server fill up. */
export async function* growth(target: Target): AsyncGenerator<Row> {
  yield* against(target, "after 300 turns of 1 KB", async (rig, notes) => {
    const conversation = await rig.converse();
    await inTurn(300, () => conversation.say(KILOBYTE));
    notes.push(["memory after those turns, MB", (await rig.usage()).megabytes]);
    if (target.kind === "start") {
      notes.push(["storage after those turns, MB", megabytesIn(rig.server.dataDir)]);
    }
    return inTurn(20, () => conversation.say(KILOBYTE));
  });

  yield* against(target, "with 500 finished tasks", async (rig) => {
    const conversation = await rig.converse();
    await finishTasks(conversation, 500);
    return inTurn(20, () => conversation.say());
  });

  yield* against(target, "with 200 tasks running", async (rig) => {
    await together(20, async (user) => {
      const { tasks } = await (await rig.converse(`user-${user}`)).start(10, "held");
      await Promise.all(tasks.map(({ brief }) => brief.heard));
    });
    return inTurn(SAMPLES, async () => (await rig.converse()).say());
  });
}
