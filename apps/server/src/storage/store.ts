import { deserialize, serialize } from "node:v8";
import {
  BaseStore,
  InMemoryStore,
  type Item,
  type ListNamespacesOperation,
  type Operation,
  type OperationResults,
  type PutOperation,
  type SearchOperation,
  validateNamespace,
} from "@langchain/langgraph-checkpoint";
import { type Database, PAGE } from "./database.ts";

interface Row {
  namespace: string;
  key: string;
  value: Uint8Array;
  created_at: number;
  updated_at: number;
}

const UNDER_PREFIX = "namespace >= ?1 AND namespace < ?1 || x'ff'";

function toPath(labels: string[]): string {
  validateNamespace(labels, { allowEmpty: true, allowReservedRoot: true });
  return labels.map((label) => `${label}:`).join("");
}

const toLabels = (path: string): string[] => path.split(":").slice(0, -1);

const toItem = (row: Row): Item => ({
  value: deserialize(row.value),
  key: row.key,
  namespace: toLabels(row.namespace),
  createdAt: new Date(row.created_at),
  updatedAt: new Date(row.updated_at),
});

/** The LangGraph store on SQLite. A search lists by namespace, then oldest first. */
export class Store extends BaseStore {
  readonly db: Database;

  constructor(db: Database) {
    super();
    this.db = db;
  }

  async batch<Ops extends readonly Operation[]>(operations: Ops): Promise<OperationResults<Ops>> {
    const results = operations.map(async (operation) => {
      if ("namespacePrefix" in operation) return this.find(operation);
      if ("value" in operation) return this.write(operation);
      if (!("key" in operation)) return this.namespaces(operation);
      const sql = "SELECT * FROM store WHERE namespace = ? AND key = ?";
      const row = this.db.get<Row>(sql, toPath(operation.namespace), operation.key);
      return row ? toItem(row) : null;
    });
    return Promise.all(results) as Promise<OperationResults<Ops>>;
  }

  /** A store is part of a run's config, which traces and streams turn into JSON. */
  toJSON(): string {
    return "[Store]";
  }

  private write({ namespace, key, value }: PutOperation): null {
    if (value === null) {
      this.db.write("DELETE FROM store WHERE namespace = ? AND key = ?", toPath(namespace), key);
      return null;
    }
    this.db.write(
      `INSERT INTO store VALUES (?1, ?2, ?3, ?3, ?4)
       ON CONFLICT DO UPDATE SET updated_at = ?3, value = ?4`,
      ...[toPath(namespace), key, Date.now(), serialize(value)],
    );
    return null;
  }

  private async find(search: SearchOperation): Promise<Item[]> {
    const { filter = {}, limit = 10, offset = 0 } = search;
    const page = (count: number, skip: number): Item[] =>
      this.db
        .all<Row>(
          `SELECT * FROM store WHERE ${UNDER_PREFIX} ORDER BY namespace, rowid ${PAGE}`,
          ...[toPath(search.namespacePrefix), count, skip],
        )
        .map(toItem);
    if (Object.keys(filter ?? {}).length === 0) return page(limit, offset);

    // LangGraph's own store knows the filter operators, so it judges the candidates.
    const matches: Item[] = [];
    for (let skip = 0, size = 256; matches.length < offset + limit; skip += size, size *= 2) {
      const items = page(size, skip);
      const judge = new InMemoryStore();
      void judge.batch(items.map(({ value }, at) => ({ namespace: ["_"], key: `${at}`, value })));
      const found = await judge.search([], { filter, limit: size });
      for (const { key } of found) matches.push(items[Number(key)] as Item);
      if (items.length < size) break;
    }
    return matches.slice(offset, offset + limit);
  }

  private async namespaces(list: ListNamespacesOperation): Promise<string[][]> {
    const prefix =
      list.matchConditions?.find(({ matchType }) => matchType === "prefix")?.path ?? [];
    const literal = prefix.includes("*") ? prefix.slice(0, prefix.indexOf("*")) : prefix;
    const sql = `SELECT DISTINCT namespace FROM store WHERE ${UNDER_PREFIX}`;
    const rows = this.db.all<Row>(sql, toPath(literal));
    // Likewise for wildcards, suffixes and depth.
    const judge = new InMemoryStore();
    await judge.batch(
      rows.map((row) => ({ namespace: toLabels(row.namespace), key: "", value: {} })),
    );
    const [namespaces] = await judge.batch([{ ...list, matchConditions: list.matchConditions }]);
    return namespaces as string[][];
  }
}
