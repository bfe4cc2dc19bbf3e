import { InMemoryStore } from "@langchain/langgraph";
import { afterEach, expect, it, vi } from "vitest";
import { access } from "./access.ts";
import { readAuditLog } from "./audit-log.ts";

afterEach(() => vi.useRealTimers());

const apiOf = (store) => ({
  searchItems: vi.fn(async (prefix, page) => ({ items: await store.search(prefix, page) })),
  listNamespaces: async (options) => ({ namespaces: await store.listNamespaces(options) }),
});

it("reads a long log newest first, and only as far as it is asked", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2030-12-30T22:00:00Z") });
  const store = new InMemoryStore();
  // A crowded minute, a busy few hours, then a quiet few days.
  const gapsMs = [Array(450).fill(0), Array(400).fill(31_000), Array(60).fill(5_000_000)].flat();
  for (const [index, gapMs] of gapsMs.entries()) {
    vi.advanceTimersByTime(gapMs);
    await access.audit(store, "local", { action: "start", via: "tool", detail: `${index}` });
  }
  const api = apiOf(store);

  expect((await readAuditLog(api).next()).value).toMatchObject({ detail: "909", user: "local" });
  expect(api.searchItems).toHaveBeenCalledTimes(2);
  const all = await Array.fromAsync(readAuditLog(api), ({ detail }) => Number(detail));
  expect(all).toEqual([...gapsMs.keys()].reverse());
});

it("shows an event once that was recorded again under its key", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const store = new InMemoryStore();
  for (const [key, gapMs] of [
    ["a", 0],
    ["a", 0],
    ["b", 0],
    ["a", 90_000],
  ]) {
    vi.advanceTimersByTime(gapMs);
    await access.audit(store, "local", { action: "outcome", via: "system", detail: key, key });
  }
  expect(await Array.fromAsync(readAuditLog(apiOf(store)), ({ key }) => key)).toEqual(["a", "b"]);
});
