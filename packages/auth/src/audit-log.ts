/** The audit log's layout, and its reader. The console imports this file, so it stays free of Node. */
import type { Client } from "@langchain/langgraph-sdk";
import * as z from "zod/mini";
import { ownLabel } from "./client.ts";

export const auditRecordSchema = z.object({
  /** Sorts by time. */
  id: z.string(),
  /** Records with the same key tell of one event, which two workers saw or one replayed. */
  key: z.optional(z.string()),
  /** ISO 8601, in UTC. */
  at: z.string(),
  user: z.string(),
  action: z.enum(["start", "update", "cancel", "answer", "outcome", "refusal"]),
  via: z.enum(["tool", "user", "system"]),
  conversationId: z.optional(z.string()),
  taskId: z.optional(z.string()),
  agentName: z.optional(z.string()),
  detail: z.string(),
});
export type AuditRecord = z.infer<typeof auditRecordSchema>;

/** Day, hour and minute. Stores search in different orders, so the time is in the namespace. */
export const auditLabels = (at: string): string[] => ["audit", ...at.split(/[T:]/, 3)];

const MINUTE_DEPTH = 6;
const PAGE = 200;

/** Yields the caller's records, newest first, and fetches only as far as it is read. */
export async function* readAuditLog(
  store: Client["store"],
  token?: string | null,
): AsyncGenerator<AuditRecord> {
  const seen = new Set<string>();
  for await (const record of readSpan(store, [ownLabel(token), "sidework", "audit"])) {
    const { id, key = id } = record;
    if (!seen.has(key)) yield record;
    seen.add(key);
  }
}

/** A span of time that fits a page is sorted here. A fuller one is split into days, hours or minutes. */
async function* readSpan(store: Client["store"], span: string[]): AsyncGenerator<AuditRecord> {
  const search = async (offset: number) =>
    (await store.searchItems(span, { limit: PAGE, offset })).items;
  const items = span.length === MINUTE_DEPTH ? await allPages(search) : await search(0);

  if (items.length < PAGE || span.length === MINUTE_DEPTH) {
    const records = items.map(({ value }) => auditRecordSchema.parse(value));
    yield* records.sort((a, b) => (a.id < b.id ? 1 : -1));
    return;
  }

  const maxDepth = span.length + 1;
  const parts = await allPages(
    async (offset) =>
      (await store.listNamespaces({ prefix: span, maxDepth, limit: PAGE, offset })).namespaces,
  );
  for (const part of parts.sort().reverse()) yield* readSpan(store, part);
}

async function allPages<T>(page: (offset: number) => Promise<T[]>): Promise<T[]> {
  const all: T[] = [];
  for (let offset = 0; all.length === offset; offset += PAGE) all.push(...(await page(offset)));
  return all;
}
