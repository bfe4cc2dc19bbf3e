import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import { refuse } from "@sidework/settings/refuse";
import { LRUCache } from "lru-cache";

export type Param = SQLInputValue;

/** Takes a limit and an offset. With a bare `LIMIT ?`, SQLite compiles the query anew at each use. */
export const PAGE = "LIMIT CAST(? AS INTEGER) OFFSET CAST(? AS INTEGER)";

/**
 * SQLite with one rule for transactions: the writes of one stretch of synchronous code commit
 * together, before anything that awaits that code goes on. So an answer follows its commit.
 */
export class Database {
  readonly file: string;
  readonly #sqlite: DatabaseSync;
  readonly #lock: DatabaseSync;
  readonly #statements = new LRUCache<string, StatementSync>({ max: 200 });

  constructor(file: string, sqlite: DatabaseSync, lock: DatabaseSync) {
    this.file = file;
    this.#sqlite = sqlite;
    this.#lock = lock;
  }

  get<Row>(sql: string, ...params: Param[]): Row | undefined {
    return this.all<Row>(sql, ...params)[0];
  }

  all<Row>(sql: string, ...params: Param[]): Row[] {
    try {
      let statement = this.#statements.get(sql);
      if (!statement) {
        statement = this.#sqlite.prepare(sql);
        this.#statements.set(sql, statement);
      }
      return statement.all(...params) as Row[];
    } catch (error) {
      giveUp(this.file, error);
      throw error;
    }
  }

  /** Returns the rows of a RETURNING clause. */
  write<Row>(sql: string, ...params: Param[]): Row[] {
    queueMicrotask(this.#commit);
    return this.stage<Row>(sql, ...params);
  }

  /**
   * A write that no answer waits for, so that those of a graph's step share a commit. It comes with
   * the next `write`, and at the latest before any timer or I/O is served.
   */
  stage<Row>(sql: string, ...params: Param[]): Row[] {
    if (!this.#sqlite.isTransaction) {
      this.all("BEGIN IMMEDIATE");
      process.nextTick(this.#commit);
    }
    return this.all<Row>(sql, ...params);
  }

  close(): void {
    this.#commit();
    this.#sqlite.close();
    this.#lock.close();
  }

  readonly #commit = (): void => {
    if (this.#sqlite.isOpen && this.#sqlite.isTransaction) this.all("COMMIT");
  };
}

export const damaged = (file: string): string =>
  `${file} is damaged, and was left as it is: restore a backup, or move it away to start empty`;

const SQLITE = { BUSY: 5, READONLY: 8, IOERR: 10, CORRUPT: 11, FULL: 13, NOTADB: 26 };

/**
 * Ends the process if the disk or the file is at fault. Going on would fail runs for no fault of
 * their own, whereas the next launch resumes them.
 */
export function giveUp(file: string, error: unknown): void {
  const { errcode = 0, code, message } = error as NodeJS.ErrnoException & { errcode?: number };
  const kind = errcode & 0xff;
  const safe = "then start again. Nothing that was saved is lost";
  if (kind === SQLITE.CORRUPT || kind === SQLITE.NOTADB) refuse(damaged(file));
  if (kind === SQLITE.FULL || code === "ENOSPC") {
    refuse(`The disk that holds ${file} is full: free some space, ${safe}`);
  }
  if (kind === SQLITE.IOERR || kind === SQLITE.READONLY) {
    refuse(`Cannot write ${file} (${message}): see if the disk is full or read-only, ${safe}`);
  }
  if (kind === SQLITE.BUSY) refuse(`Another program is writing to ${file}: close it, ${safe}`);
}
