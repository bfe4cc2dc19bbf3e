/** Kills the real deployment under load. `CRASH_KILLS=100 CRASH_SEED=7` make it longer or different. */
import { setTimeout } from "node:timers/promises";
import { Client } from "@langchain/langgraph-sdk";
import { call, startModel, startServer } from "@sidework/testing";
import { expect, it } from "vitest";
import { seeded } from "../test/scratch.ts";

const KILLS = Number(process.env.CRASH_KILLS ?? 3);
const random = seeded(Number(process.env.CRASH_SEED ?? 1));

/** A job's name says what its task does, and so how it must end. */
const OUTCOMES = { work: "success", ask: "success", hang: "cancelled" };
const kindOf = (job) => job.split(" ")[0];

async function script({ tools, messages, news }) {
  await setTimeout(20);
  if (tools.includes("start_async_task")) {
    const jobs = news.filter(({ role, content }) => role === "user" && kindOf(content) in OUTCOMES);
    const calls = jobs.flatMap(
      ({ content }) =>
        call("start_async_task", { agentName: "general-purpose", description: content }).calls,
    );
    return calls.length > 0 ? { calls } : "Noted.";
  }
  const job = messages[0].content;
  if (messages.length > 1) return `Result of ${job}`;
  if (kindOf(job) === "hang") return new Promise(() => {});
  return kindOf(job) === "ask"
    ? call("ask_user", { question: "Which?" })
    : call("ls", { path: "/" });
}

it("loses nothing acknowledged and repeats no result", {
  timeout: 90_000 + KILLS * 20_000,
}, async (test) => {
  const model = await startModel(script);
  const server = await startServer({
    kind: "start",
    env: { ...model.env, RATE_LIMIT_PER_MINUTE: "100000" },
  });
  test.onTestFinished(() => server.stop().then(model.close));
  // No retries, so that a request is either acknowledged or in doubt.
  const callerOptions = { maxRetries: 0, maxConcurrency: 16 };
  const { threads, runs, store } = new Client({ apiUrl: server.url, apiKey: null, callerOptions });
  const acknowledged = { conversations: [], jobs: [], items: [], answers: [], cancels: [] };
  const undone = [];
  let jobCount = 0;

  async function talk() {
    const { thread_id } = await threads.create();
    acknowledged.conversations.push(thread_id);
    for (const afterSeconds of [0, 0, 1]) {
      const job = `${random.pick(["work", "work", "ask", "hang"])} ${++jobCount}`;
      const input = { messages: [{ type: "human", content: job }] };
      const { run_id } = await runs.create(thread_id, "supervisor", { input, afterSeconds });
      acknowledged.jobs.push(job);
      await store.putItem(["notes"], job, { job });
      acknowledged.items.push(job);
      if (!afterSeconds) await runs.join(thread_id, run_id);
    }
  }

  const findTasks = (metadata) =>
    threads.search({ metadata, limit: 1000, select: ["thread_id", "status", "metadata"] });

  /** Answers the tasks that ask, and cancels those that hang. */
  async function attend() {
    for (const { thread_id, status, metadata } of await findTasks({
      task_record: 1,
      task_open: true,
    })) {
      if (status === "interrupted") {
        if (acknowledged.answers.includes(thread_id))
          undone.push(`answer to ${metadata.task_title}`);
        await runs.create(thread_id, "worker", { command: { resume: "Blue" } });
        acknowledged.answers.push(thread_id);
      } else if (status === "busy" && kindOf(metadata.task_title) === "hang") {
        if (acknowledged.cancels.includes(thread_id))
          undone.push(`cancel of ${metadata.task_title}`);
        await runs.cancel(thread_id, (await runs.list(thread_id))[0].run_id);
        acknowledged.cancels.push(thread_id);
      }
    }
  }

  const phase = { talking: true, attending: true };
  async function repeat(action, name) {
    while (phase[name])
      await action()
        .catch(() => {})
        .then(() => setTimeout(50));
  }
  const talkers = [1, 2].map(() => repeat(talk, "talking"));
  const attendant = repeat(attend, "attending");
  test.onTestFinished(() => void Object.assign(phase, { talking: false, attending: false }));
  for (let kill = 0; kill < KILLS; kill++) {
    const before = acknowledged.jobs.length;
    await expect.poll(() => acknowledged.jobs.length).toBeGreaterThan(before);
    await setTimeout(random.next() * 1500);
    await server.restart("SIGKILL");
  }
  phase.talking = false;
  await Promise.all(talkers);

  /** What became of each job that reached its conversation, which one in doubt may have too. */
  async function jobs() {
    const found = [];
    for (const conversationId of acknowledged.conversations) {
      const { status, values } = await threads.get(conversationId);
      const messages = values?.messages ?? [];
      const tasks = await findTasks({ parent_thread_id: conversationId });
      const outcomes = messages.flatMap(
        ({ additional_kwargs }) => additional_kwargs?.lc_data ?? [],
      );
      for (const { type, content: job } of messages) {
        if (type !== "human" || !(kindOf(job) in OUTCOMES)) continue;
        found.push({
          job,
          conversation: status,
          tasks: tasks
            .filter((task) => task.metadata.task_title === job)
            .map((task) => task.status),
          outcomes: outcomes
            .filter((o) => o.title === job && o.status !== "waiting")
            .map((o) => o.status),
        });
      }
    }
    return found;
  }

  async function faults() {
    const found = await jobs();
    const names = found.map(({ job }) => job);
    const isRight = ({ job, conversation, tasks, outcomes }) =>
      `${conversation} ${tasks} ${outcomes}` === `idle idle ${OUTCOMES[kindOf(job)]}`;
    return {
      lost: acknowledged.jobs.filter((job) => !names.includes(job)),
      repeated: names.filter((job, index) => names.indexOf(job) !== index),
      wrong: found.filter((job) => !isRight(job)),
    };
  }
  await expect
    .poll(faults, { timeout: 60_000, interval: 500 })
    .toEqual({ lost: [], repeated: [], wrong: [] });
  phase.attending = false;
  await attendant;

  expect(undone).toEqual([]);
  const { items } = await store.searchItems(["notes"], { limit: jobCount });
  expect(items.map(({ value }) => value.job)).toEqual(expect.arrayContaining(acknowledged.items));
  const counts = Object.entries(acknowledged).map(([name, list]) => `${list.length} ${name}`);
  console.info(`${KILLS} kills. Acknowledged and kept: ${counts.join(", ")}.`);
});
