import { delivered, type Task } from "../conversation.ts";
import { heardAt } from "../cues.ts";
import { inTurn, together } from "../repeat.ts";
import { type Rig, startRig } from "../rig.ts";
import type { Row } from "../table.ts";
import type { Target } from "../targets.ts";

export const SAMPLES = 40;
export const KILOBYTE = "A line of thirty-two characters\n".repeat(32);

export const onEmptyConversations = (rig: Rig): Promise<number[]> =>
  inTurn(SAMPLES, async () => (await rig.converse()).say());

/** The time from the first request to the last result that came, per result. */
export async function burst(
  rig: Rig,
  {
    conversations,
    users,
    patienceMs,
  }: { conversations: number; users: number; patienceMs?: number },
): Promise<{ msEach: number; came: Task[] }> {
  const opened = await together(conversations, (index) => rig.converse(`user-${index % users}`));
  const began = performance.now();
  const started = await Promise.all(opened.map((one) => one.start(10, "instant")));
  const came = await delivered(
    started.flatMap(({ tasks }) => tasks),
    patienceMs,
  );
  const ended = Math.max(...came.flatMap(({ result }) => result.times));
  await Promise.all(opened.map((one) => one.untilIdle()));
  return { msEach: came.length > 0 ? (ended - began) / came.length : Infinity, came };
}

async function besideTasks(rig: Rig): Promise<number[]> {
  const conversation = await rig.converse();
  const { tasks } = await conversation.start(8, "held");
  await Promise.all(tasks.map(({ brief }) => brief.heard));
  const times = await inTurn(SAMPLES, () => conversation.say());
  for (const task of tasks) task.finish();
  await delivered(tasks, 1000);
  return times;
}

async function oneTask(rig: Rig): Promise<{ out: number; back: number }> {
  const conversation = await rig.converse();
  const { tasks, askedAt } = await conversation.start(1, "held");
  const [{ brief, result, finish }] = tasks as [Task];
  const out = (await heardAt(brief)) - askedAt;
  const answeredAt = performance.now();
  finish();
  const back = (await heardAt(result)) - answeredAt;
  await conversation.untilIdle();
  return { out, back };
}

export async function* orchestration(target: Target): AsyncGenerator<Row> {
  await using rig = await startRig(target);
  const before = await rig.usage();
  const empty = await onEmptyConversations(rig);
  const cpuMs = (await rig.usage()).cpuMs - before.cpuMs;

  yield ["whole turn (`runs/wait`)", await inTurn(20, async () => (await rig.converse()).turn())];
  yield ["message to the supervisor's model call", empty];
  yield ["the same with 8 tasks running", await besideTasks(rig)];

  const long = await rig.converse();
  await inTurn(59, () => long.say(KILOBYTE));
  yield ["the same from turn 60, of 1 KB each", await inTurn(20, () => long.say(KILOBYTE))];

  const trips = await inTurn(SAMPLES, () => oneTask(rig));
  yield ["start to the task's first model call", trips.map(({ out }) => out)];
  yield ["task's answer to the supervisor's model call", trips.map(({ back }) => back)];

  const bursts = await inTurn(3, () => burst(rig, { conversations: 6, users: 1 }));
  yield ["60 tasks at once, per delivered result", bursts.map(({ msEach }) => msEach)];
  yield [
    "delivered, over three such bursts",
    `${bursts.flatMap(({ came }) => came).length} of 180`,
  ];
  yield ["server CPU time per turn", cpuMs / SAMPLES];
}
