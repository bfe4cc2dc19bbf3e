import type { Run, RunsRepo, Thread, ThreadsRepo } from "@langchain/langgraph-api/storage";
import { handleAuthEvent } from "../upstream.ts";
import { PAGE, type Param } from "./database.ts";
import type { Tables } from "./tables.ts";

type Stored = Record<string, Param>;
type Condition = [sql: string, ...params: Param[]];
type AuthFilters = Awaited<ReturnType<typeof handleAuthEvent>>[0];
type ThreadQuery = Parameters<ThreadsRepo["search"]>[0];
type Auth = Parameters<ThreadsRepo["search"]>[1];

/** The metadata keys that have an index, the most selective first. */
const INDEXED_KEYS = ["parent_thread_id", "task_record", "graph_id", "owner"];

const COLUMNS = [
  "created_at",
  "updated_at",
  "metadata",
  "status",
  "config",
  "values",
  "interrupts",
];

const step = (key: string): string => `.${JSON.stringify(key)}`;

// A parameter would hide the path from the indexes, so it is written out, with its quotes doubled.
const at = (path: string): string => `metadata -> '${path.replaceAll("'", "''")}'`;

/** Upstream's containment: objects and lists match key by key, and null matches nothing. */
function contains(path: string, wanted: unknown): Condition[] {
  if (wanted === null) return [["false"]];
  if (typeof wanted !== "object") return [[`${at(path)} = ?`, JSON.stringify(wanted)]];
  const inner = Object.entries(wanted).flatMap(([key, value]) =>
    contains(path + (Array.isArray(wanted) ? `[${key}]` : step(key)), value),
  );
  return inner.length > 0 ? inner : [[`json_type(${at(path)}) IN ('object', 'array')`]];
}

/** What upstream's `isAuthMatching` asks of a thread's metadata. */
function allowedBy(filters: AuthFilters): Condition[] {
  return Object.entries(filters ?? {}).flatMap(([key, filter]): Condition[] => {
    const value = at(`$${step(key)}`);
    const equals = (wanted: unknown): Condition => [
      `${value} IS ?`,
      JSON.stringify(wanted) ?? null,
    ];
    if (typeof filter !== "object" || filter === null) return [equals(filter)];
    if (filter.$eq) return [equals(filter.$eq)];
    if (!filter.$contains) return [];
    const holds = `EXISTS (SELECT 1 FROM json_each(${value}) WHERE atom = ? ->> '$')`;
    const items = [filter.$contains].flat().map((item): Condition => [holds, JSON.stringify(item)]);
    return [[`json_type(${value}) = 'array'`], ...items];
  });
}

const allOf = (conditions: Condition[]): Condition => [
  conditions.map(([sql]) => sql).join(" AND ") || "true",
  ...conditions.flatMap(([, ...params]) => params),
];

const hasMetadata = (metadata?: object | null): Condition[] =>
  Object.entries(metadata ?? {}).flatMap(([key, value]) => contains(`$${step(key)}`, value));

/** Upstream's search, but for its filter on `values`, from the indexes. */
export async function searchThreads(
  { db, threads }: Tables,
  query: ThreadQuery,
  auth: Auth,
): Promise<{ page: Thread[]; total: number }> {
  const { metadata, ids, status, values, limit, offset, select } = query;
  const event = { metadata, ids, status, values, limit, offset };
  const [filters] = await handleAuthEvent(auth, "threads:search", event);

  const conditions = [...hasMetadata(query.metadata), ...allowedBy(filters)];
  const key = INDEXED_KEYS.find((key) =>
    conditions.some(([sql]) => sql.startsWith(`${at(`$${step(key)}`)} `)),
  );
  // With no statistics, SQLite would take the owner's index over a narrower one.
  let source = key ? `threads INDEXED BY threads_by_${key}` : "threads";
  if (ids?.length) {
    source = "threads INDEXED BY sqlite_autoindex_threads_1";
    conditions.push(["thread_id IN (SELECT value FROM json_each(?))", JSON.stringify(ids)]);
  }
  if (status) conditions.push(["status = ?", status]);
  const [where, ...params] = allOf(conditions);

  const columns = COLUMNS.filter((name) => !select || select.includes(name as never));
  const sortBy = ["thread_id", ...COLUMNS].find((name) => name === query.sort_by) ?? "created_at";
  const order = query.sort_order === "asc" ? "ASC" : "DESC";
  const rows = db.all<Stored>(
    `SELECT ${["thread_id", ...columns].map((name) => `"${name}"`)} FROM ${source} WHERE ${where}
     ORDER BY "${sortBy}" ${order}, rowid ${order} ${PAGE}`,
    ...[...params, limit, offset],
  );
  const isLastPage = rows.length < limit && (rows.length > 0 || offset === 0);
  const count = `SELECT count(*) AS total FROM ${source} WHERE ${where}`;
  const total = isLastPage ? offset + rows.length : Number(db.get<Stored>(count, ...params)?.total);
  return { page: rows.map((row) => threads.toRow(row)), total };
}

/** A thread's runs, oldest first. */
export async function searchRuns(
  { db, runs }: Tables,
  ...[threadId, query, auth]: Parameters<RunsRepo["search"]>
): Promise<Run[]> {
  const { metadata, status, limit, offset } = query;
  const event = { thread_id: threadId, metadata, status };
  const [filters] = await handleAuthEvent(auth, "threads:search", event as never);
  const [allowed, ...owner] = allOf([["thread_id = ?", threadId], ...allowedBy(filters)]);
  if (!db.get(`SELECT 1 FROM threads WHERE ${allowed}`, ...owner)) return [];

  const conditions: Condition[] = [["thread_id = ?", threadId], ...hasMetadata(metadata)];
  if (status) conditions.push(["status = ?", status]);
  const [where, ...params] = allOf(conditions);
  const sql = `SELECT * FROM runs WHERE ${where} ORDER BY rowid ${PAGE}`;
  const page = [limit ?? 10, offset ?? 0];
  return db.all<Stored>(sql, ...params, ...page).map((row) => runs.toRow(row));
}
