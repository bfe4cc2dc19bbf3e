import { once } from "node:events";
import { call, startModel, startServer, TEST_SECRET } from "@sidework/testing";
import { afterAll, describe, it } from "vitest";
import { idIn, obey, openChat, start, tryEverything } from "../test/chat.ts";
import { startIndependentServer } from "../test/independent-server.ts";

/** By job: the calls that are being kept open. */
const held = new Map();

async function work(job, signal) {
  const { promise, resolve } = Promise.withResolvers();
  held.set(job, { finish: resolve, signal });
  await Promise.race([promise, once(signal, "abort")]);
  return `Did ${job}`;
}

const model = await startModel(
  obey(({ last, signal }) => {
    if (last.role === "tool") return `Painted it ${last.content}`;
    if (last.content === "paint") return call("ask_user", { question: "Which colour?" });
    return work(last.content, signal);
  }),
);
const env = { ...model.env, AUTH_JWT_SECRET: TEST_SECRET };
const independent = await startIndependentServer(work);
const remote = await startServer({ kind: "start", env });
const graphOf = (id) => [id, `./packages/auth/test/split-supervisor.ts:${id}`];
const home = await startServer({
  kind: "start",
  env: { ...env, REMOTE_URL: remote.url, INDEPENDENT_URL: independent.url },
  config: { graphs: Object.fromEntries(["supervisor", "courier", "control"].map(graphOf)) },
});
afterAll(async () => {
  await Promise.all([home.stop(), remote.stop()]);
  independent.close();
  model.close();
});

async function begin(user, agent, job) {
  const chat = await openChat(home.clientFor(user));
  const taskId = idIn((await chat.order([start(job, agent)]))[0]);
  const use = async (name, args) => (await chat.order([{ name, args: { taskId, ...args } }]))[0];
  const status = async () => JSON.parse(await use("check_async_task")).status;
  return { ...chat, taskId, use, status };
}

describe.concurrent.for(["personal", "independent"])("a task of the %s subagent", (agent) => {
  it("starts, is checked, and wakes the supervisor", async ({ expect }) => {
    const job = `${agent} errand`;
    const task = await begin("alice", agent, job);
    await expect.poll(() => held.has(job)).toBe(true);
    await expect.poll(task.status).toBe("running");

    held.get(job).finish();
    await expect.poll(task.notices).toMatchObject([{ status: "success", summary: `Did ${job}` }]);
    expect(await task.use("check_async_task")).toContain(`Did ${job}`);
  });

  it("tells two tasks apart", async ({ expect }) => {
    const jobs = [`${agent} first`, `${agent} second`];
    const [first, second] = await Promise.all(jobs.map((job) => begin("alice", agent, job)));
    await expect.poll(() => jobs.every((job) => held.has(job))).toBe(true);

    held.get(jobs[0]).finish();
    await expect.poll(first.notices).toMatchObject([{ summary: `Did ${jobs[0]}` }]);
    expect(await second.status()).toBe("running");
    held.get(jobs[1]).finish();
    await expect.poll(second.notices).toMatchObject([{ summary: `Did ${jobs[1]}` }]);
  });

  it("is cancelled", async ({ expect }) => {
    const job = `${agent} slog`;
    const task = await begin("alice", agent, job);
    await expect.poll(() => held.has(job)).toBe(true);

    await task.use("cancel_async_task");
    await expect.poll(task.status).toBe("cancelled");
    await expect.poll(() => held.get(job).signal.aborted).toBe(true);
  });
});

describe.concurrent("a split deployment", () => {
  it("passes on a question, its answer and a follow-up, as the user", async ({ expect }) => {
    const task = await begin("carol", "personal", "paint");
    await expect.poll(task.notices).toMatchObject([{ status: "waiting" }]);
    const { taskId } = task;
    const [{ id: interruptId }] = (await task.control({ action: "inspect", taskId })).interrupts;
    await task.control({ action: "answer", taskId, interruptId, answer: "green" });
    const summaries = async () => (await task.notices()).map(({ summary }) => summary);
    await expect.poll(summaries).toContain("Painted it green");

    await task.use("update_async_task", { message: "varnish" });
    await expect.poll(() => held.has("varnish")).toBe(true);
    held.get("varnish").finish();
    await expect.poll(summaries).toContain("Did varnish");

    expect((await remote.clientFor("carol").threads.get(taskId)).metadata.owner).toBe("carol");
    expect(await home.clientFor("carol").runs.list(taskId)).toEqual([]);
  });

  it("keeps users apart who share one remote credential", async ({ expect }) => {
    const task = await begin("dana", "shared", "private job");
    const { taskId } = task;
    await expect.poll(() => held.has("private job")).toBe(true);
    const { metadata } = await task.client.threads.get(taskId);
    const entry = { ...(await task.state()).asyncTasks[taskId], description: "Forged" };

    // With Dana's record gone, Bob can even take its id, which is also the remote thread's.
    // She closes it first, or deleting it would cancel the remote run.
    await task.client.threads.update(taskId, { metadata: { task_open: false } });
    await task.client.threads.delete(taskId);
    const bob = await openChat(home.clientFor("bob"));
    const forged = { ...metadata, parent_thread_id: bob.id, task_title: "Forged" };
    await bob.client.threads.create({ threadId: taskId, metadata: forged });
    const seen = await tryEverything(bob, taskId, { asyncTasks: { [taskId]: entry } });
    await bob.client.threads.delete(bob.id);
    await bob.control({ action: "forget", conversationId: bob.id });

    expect(JSON.stringify(seen)).not.toContain("private job");
    const runs = await remote.clientFor("service").runs.list(taskId);
    expect(runs.map(({ status }) => status)).toEqual(["running"]);
  });
});
