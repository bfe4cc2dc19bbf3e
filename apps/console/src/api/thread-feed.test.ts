import { expect, it } from "vitest";
import { threadFeed } from "./thread-feed.ts";

function setUp(size) {
  let clock = 0;
  const rows = new Map();
  const server = {
    sent: 0,
    rows,
    touch: (id) => rows.set(id, { thread_id: id, updated_at: ++clock }),
  };
  for (let n = 0; n < size; n++) server.touch(`t${n}`);
  const threads = {
    count: async () => rows.size,
    async search({ limit, offset }) {
      const page = [...rows.values()]
        .sort((a, b) => b.updated_at - a.updated_at)
        .slice(offset, offset + limit);
      server.sent += page.length;
      return structuredClone(page);
    },
  };
  return { server, poll: threadFeed(threads, {}, (row) => row) };
}

it("reads every thread once, and then only a first page", async () => {
  const { server, poll } = setUp(2500);
  const first = await poll();
  expect(first).toHaveLength(2500);
  server.sent = 0;
  expect(await poll()).toBe(first);
  expect(server.sent).toBeLessThan(10);
});

it.each([1, 5, 6, 55, 56, 1200])("notices %i changes between two polls", async (changes) => {
  const { server, poll } = setUp(1300);
  const before = await poll();
  for (let n = 0; n < changes; n++) server.touch(`t${n}`);
  const after = await poll();
  expect(after.filter((row) => !before.includes(row))).toHaveLength(changes);
  expect(after).toHaveLength(1300);
});

it("forgets a deleted thread, even when another took its place", async () => {
  const { server, poll } = setUp(20);
  await poll();
  server.rows.delete("t0");
  server.touch("new");
  const ids = (await poll({ recount: true })).map((row) => row.thread_id);
  expect(ids.sort()).toEqual([...server.rows.keys()].sort());
});
