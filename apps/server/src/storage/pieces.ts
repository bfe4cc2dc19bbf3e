import { hash as digest } from "node:crypto";
import { refuse } from "@sidework/settings/refuse";
import { type Database, damaged } from "./database.ts";
import { MessageCache } from "./message-cache.ts";

/** A thread's JSON texts, each stored once and named by its hash. They go when the thread does. */
export class Pieces {
  readonly messages = new MessageCache();
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  put(threadId: string, json: string): string {
    const hash = digest("sha256", json, "base64url").slice(0, 16);
    this.#db.write("INSERT OR IGNORE INTO pieces VALUES (?, ?, ?)", threadId, hash, json);
    return hash;
  }

  get(threadId: string, hash: string): string {
    const sql = "SELECT json FROM pieces WHERE thread_id = ? AND hash = ?";
    const piece = this.#db.get<{ json: string }>(sql, threadId, hash);
    if (!piece) refuse(damaged(this.#db.file));
    return piece.json;
  }

  delete(threadId: string): void {
    const sql = "DELETE FROM pieces WHERE thread_id = ? RETURNING hash";
    for (const { hash } of this.#db.write<{ hash: string }>(sql, threadId)) {
      this.messages.forget(threadId, hash);
    }
  }
}
