import type { Client, Thread } from "@langchain/langgraph-sdk";

const FIELDS = ["thread_id", "created_at", "updated_at", "status", "metadata"] as const;
export type ThreadRow = Pick<Thread, (typeof FIELDS)[number]>;

/** Most polls end with the first page. The last size is the server's limit. */
const PAGE_SIZES = [5, 50, 1000];
const POLLS_PER_COUNT = 8;

/**
 * Keeps a copy of the threads that match `metadata`. Each call reads the most recently updated ones
 * until it meets one that it knows, so a poll costs as much as has changed. What has not changed
 * keeps its identity: each item, and the list itself.
 */
export function threadFeed<Item>(
  threads: Pick<Client["threads"], "search" | "count">,
  metadata: Record<string, unknown>,
  parse: (row: ThreadRow) => Item | undefined,
): (options?: { recount?: boolean }) => Promise<Item[]> {
  type Known = Map<string, { json: string; item: Item | undefined }>;
  let known: Known = new Map();
  let items: Item[] = [];
  let polls = 0;

  async function readChanges(base: Known): Promise<Known> {
    const changes: Known = new Map();
    for (let page = 0, offset = 0; ; page++) {
      const limit = PAGE_SIZES[base.size > 0 ? page : -1] ?? 1000;
      const rows = await threads.search({
        metadata,
        select: [...FIELDS],
        sortBy: "updated_at",
        sortOrder: "desc",
        limit,
        offset,
      });
      let caughtUp = false;
      for (const row of rows) {
        const json = JSON.stringify(row);
        caughtUp = base.get(row.thread_id)?.json === json;
        if (!caughtUp) changes.set(row.thread_id, { json, item: parse(row) });
      }
      if (caughtUp || rows.length < limit) return changes;
      offset += limit;
    }
  }

  return async ({ recount = false } = {}) => {
    const changes = await readChanges(known);
    let next = changes.size > 0 ? new Map([...known, ...changes]) : known;
    // A deleted thread leaves no row to notice, only a smaller count.
    if (recount || ++polls % POLLS_PER_COUNT === 0) {
      if ((await threads.count({ metadata })) < next.size) next = await readChanges(new Map());
    }
    if (next !== known) items = [...next.values()].flatMap(({ item }) => (item ? [item] : []));
    known = next;
    return items;
  };
}
