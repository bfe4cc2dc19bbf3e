import { afterAll, expect, it } from "vitest";
import { startServer } from "../index.ts";

const probe = "./packages/testing/test/probe.ts:graph";
const server = await startServer({ kind: "platform", config: { graphs: { a: probe } } });
afterAll(() => server.stop());
const { runs, store, threads } = server.client;

it("gives runs an address, no in-process fetch and no shared memory", async () => {
  const [a, b] = await Promise.all([1, 2].map(() => runs.wait(null, "a", { input: {} })));
  expect(a.url).toBe(server.url);
  expect(a.inProcess).toMatch(/no in-process fetch/);
  expect(a.copy).not.toBe(b.copy);
});

it("lists runs newest first, and refuses a busy thread with 409", async () => {
  const { thread_id } = await threads.create();
  const ids = [];
  for (const afterSeconds of [60, 61, 62]) {
    ids.unshift((await runs.create(thread_id, "a", { input: {}, afterSeconds })).run_id);
  }
  const page = await runs.list(thread_id, { offset: 1, limit: 2 });
  expect(page.map(({ run_id }) => run_id)).toEqual(ids.slice(1));
  await expect(runs.create(thread_id, "a", { multitaskStrategy: "reject" })).rejects.toThrow(/409/);
});

it("refuses context beside configurable", async () => {
  const both = { input: {}, context: { a: 1 }, config: { configurable: { b: 2 } } };
  await expect(runs.create(null, "a", both)).rejects.toThrow(/400/);
});

it("keeps a thread's values after a cancel", async () => {
  const { thread_id } = await threads.create();
  const { run_id } = await runs.create(thread_id, "a", { input: { hang: true } });
  await expect.poll(async () => (await threads.getState(thread_id)).values.hang).toBe(true);
  await runs.cancel(thread_id, run_id, true);
  expect((await threads.get(thread_id)).values).toEqual({ hang: true });
});

it("searches the store newest first", async () => {
  for (const key of ["old", "new"]) await store.putItem(["notes"], key, {});
  expect((await store.searchItems(["notes"], { limit: 1 })).items[0].key).toBe("new");
});
