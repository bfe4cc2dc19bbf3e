import { DatabaseSync } from "node:sqlite";
import { splitText } from "../text/split-text.ts";
import type { Excerpt } from "../tools/excerpts.ts";
import { toIndexText, toPhrases } from "./terms.ts";

const PASSAGE_CHARS = 2000;
const PASSAGES_PER_PART = 8;
const MAX_RESULTS = 6;
const MAX_PHRASES = 64;
/** Scoring a passage costs far more than counting it, so this bounds the time that a search takes. */
const MAX_SCORED = 4000;

// With no name, SQLite spills to a temporary file that no other process can open.
const db = new DatabaseSync("");
db.exec(`
  PRAGMA cache_size = -32000;
  CREATE TABLE passages (id INTEGER PRIMARY KEY, source TEXT, part INT, parts INT, text TEXT);
  CREATE INDEX by_source ON passages (source, part);
  CREATE VIRTUAL TABLE terms USING fts5 (
    name, text, content = '', contentless_delete = 1,
    tokenize = "porter unicode61 remove_diacritics 2 categories 'L* N* M*'"
  );
`);
const sql = db.createTagStore();

export function removeDocument(source: string): void {
  sql.run`DELETE FROM terms WHERE rowid IN (SELECT id FROM passages WHERE source = ${source})`;
  sql.run`DELETE FROM passages WHERE source = ${source}`;
}

export function addDocument(source: string, text: string): void {
  const passages = splitText(text, PASSAGE_CHARS);
  const parts = Math.ceil(passages.length / PASSAGES_PER_PART);
  for (const [index, passage] of passages.entries()) {
    const part = Math.floor(index / PASSAGES_PER_PART) + 1;
    const { lastInsertRowid: id } =
      sql.run`INSERT INTO passages VALUES (NULL, ${source}, ${part}, ${parts}, ${passage})`;
    const name = index === 0 ? toIndexText(source) : "";
    sql.run`INSERT INTO terms (rowid, name, text) VALUES (${id}, ${name}, ${toIndexText(passage)})`;
  }
}

/** Many changes are far quicker together than one by one. */
export async function inBatch(change: () => Promise<void>): Promise<void> {
  db.exec("BEGIN");
  await change().finally(() => db.exec("COMMIT"));
}

/** The passages that fit the query best, by BM25. */
export function findPassages(query: string): Excerpt[] {
  const match = toMatch(toPhrases(query).slice(0, MAX_PHRASES));
  if (!match) return [];
  const rows: unknown[] = sql.all`
    SELECT source, part, parts, text FROM passages JOIN (
      SELECT rowid AS id, bm25(terms, 3) AS score FROM terms WHERE terms MATCH ${match}
      ORDER BY score LIMIT ${MAX_RESULTS}
    ) USING (id) ORDER BY score`;
  return rows as Excerpt[];
}

/**
 * Any of the phrases may match. Where that is too many passages, the rarest phrases choose which
 * are scored, and those in half of all passages, to which BM25 gives no weight, are left out.
 */
function toMatch(phrases: string[]): string {
  const half = Math.ceil(Number(sql.get`SELECT count(*) AS n FROM passages`?.n) / 2);
  if (half < MAX_SCORED / 2) return phrases.join(" OR ");
  const counted = phrases
    .map((phrase) => {
      const row = sql.get`
        SELECT count(*) AS n FROM (SELECT 1 FROM terms WHERE terms MATCH ${phrase} LIMIT ${half})`;
      return { phrase, hits: Number(row?.n) };
    })
    .sort((a, b) => a.hits - b.hits);

  const [rare, weighty]: [string[], string[]] = [[], []];
  let total = 0;
  for (const { phrase, hits } of counted) {
    if (total < MAX_RESULTS || total + hits <= MAX_SCORED) rare.push(phrase);
    if (total < MAX_RESULTS || hits < half) weighty.push(phrase);
    total += hits;
  }
  const anyRare = rare.join(" OR ");
  return weighty.length > rare.length ? `(${anyRare}) AND (${weighty.join(" OR ")})` : anyRare;
}

export function readPart(source: string, part: number): Excerpt {
  const parts = Number(sql.get`SELECT parts FROM passages WHERE source = ${source}`?.parts ?? 0);
  if (part > parts) throw new Error(parts ? `its last part is ${parts}` : "it has no text");
  const rows = sql.all`
    SELECT text FROM passages WHERE source = ${source} AND part = ${part} ORDER BY id`;
  return { source, part, parts, text: rows.map(({ text }) => text).join("") };
}
