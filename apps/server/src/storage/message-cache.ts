import type { BaseMessage } from "@langchain/core/messages";
import { LRUCache } from "lru-cache";

const MAX_BYTES = 64 * 2 ** 20;
const BYTES_PER_MESSAGE = 3000;

interface Entry {
  threadId: string;
  hash: string;
  message: BaseMessage;
  /** The message's fields as they were stored. */
  stored: Fields;
  evicted?: boolean;
}

type Fields = Record<string, unknown>;

/**
 * Pairs recent messages with their stored pieces, so that a long conversation is neither encoded at
 * every step nor decoded at every run. Graphs edit messages in place, so each hit is compared first.
 */
export class MessageCache {
  readonly #byHash = new LRUCache<string, Entry>({
    maxSize: MAX_BYTES,
    dispose(entry) {
      entry.evicted = true;
    },
  });
  readonly #byMessage = new WeakMap<BaseMessage, Entry>();

  hashOf(threadId: string, message: BaseMessage): string | undefined {
    const entry = this.#byMessage.get(message);
    if (entry?.threadId !== threadId || entry.evicted) return undefined;
    return isUnchanged(entry) ? entry.hash : undefined;
  }

  messageOf(threadId: string, hash: string): BaseMessage | undefined {
    const entry = this.#byHash.get(hash + threadId);
    return entry && isUnchanged(entry) ? entry.message : undefined;
  }

  remember(threadId: string, hash: string, message: BaseMessage): void {
    // Equal messages that have no id yet must stay two objects, to get two ids.
    if (!message.id) return;
    let size = BYTES_PER_MESSAGE;
    const copy = (value: unknown, depth: number): unknown => {
      if (typeof value === "string") size += value.length;
      if (typeof value !== "object" || value === null) return value;
      if (depth > 8 || !(Array.isArray(value) || isPlain(value))) return Symbol("never equal");
      size += 64;
      if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1));
      return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, copy(v, depth + 1)]));
    };
    const entry = { threadId, hash, message, stored: copy(fieldsOf(message), 0) as Fields };
    if (size > MAX_BYTES) return;
    this.#byHash.set(hash + threadId, entry, { size });
    this.#byMessage.set(message, entry);
  }

  forget(threadId: string, hash: string): void {
    this.#byHash.delete(hash + threadId);
  }
}

const isField = (key: string, value: unknown): boolean =>
  value !== undefined && key !== "type" && !key.startsWith("lc_");

/** What the message's constructor needs to make it again. */
export const fieldsOf = (message: BaseMessage): Fields =>
  Object.fromEntries(Object.entries(message).filter(([key, value]) => isField(key, value)));

/** An object with an `lc` key is LangChain's notation for an instance of some class. */
export const isPlain = (value: object): boolean =>
  [Object.prototype, null].includes(Object.getPrototypeOf(value)) && !("lc" in value);

function isUnchanged({ message, stored }: Entry): boolean {
  const fields = message as unknown as Fields;
  for (const key in stored) if (!isSame(fields[key], stored[key])) return false;
  for (const key in fields) if (!(key in stored) && isField(key, fields[key])) return false;
  return true;
}

// Several times faster than util.isDeepStrictEqual, and it runs for every message at every step.
function isSame(value: unknown, stored: unknown): boolean {
  if (value === stored) return true;
  if (typeof value !== "object" || typeof stored !== "object" || !value || !stored) return false;
  if (Array.isArray(value) !== Array.isArray(stored)) return false;
  for (const key in stored) {
    if (!isSame((value as Fields)[key], (stored as Fields)[key])) return false;
  }
  for (const key in value) if (!(key in stored)) return false;
  return true;
}
