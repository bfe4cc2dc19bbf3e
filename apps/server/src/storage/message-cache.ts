import type { BaseMessage } from "@langchain/core/messages";
import { LRUCache } from "lru-cache";

const MAX_BYTES = 64 * 2 ** 20;
const BYTES_PER_MESSAGE = 3000;
const END = Symbol("end");

interface Entry {
  threadId: string;
  hash: string;
  message: BaseMessage;
  /** Each object in the message as it was stored: itself, its keys and values or its items, END. */
  stored: unknown[];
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
    const entry = this.#byHash.get(hash);
    return entry?.threadId === threadId && isUnchanged(entry) ? entry.message : undefined;
  }

  remember(threadId: string, hash: string, message: BaseMessage): void {
    // Equal messages that have no id yet must stay two objects, to get two ids.
    if (!message.id) return;
    const stored = flatten(message);
    if (!stored) return;
    let size = BYTES_PER_MESSAGE;
    for (const value of stored) size += typeof value === "string" ? value.length : 16;
    if (size > MAX_BYTES) return;
    const entry = { threadId, hash, message, stored };
    this.#byHash.set(hash, entry, { size });
    this.#byMessage.set(message, entry);
  }

  forget(hash: string): void {
    this.#byHash.delete(hash);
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

/** Undefined for a message that holds something whose changes could not be seen, such as a Map. */
function flatten(message: BaseMessage): unknown[] | undefined {
  const flat: unknown[] = [];
  const objects = new Set<object>([message]);
  for (const object of objects) {
    const isList = Array.isArray(object);
    if (!isList && object !== message && !isPlain(object)) return undefined;
    flat.push(object);
    for (const [key, value] of isList ? object.entries() : Object.entries(object)) {
      if (isList) flat.push(value);
      else flat.push(key, value);
      const isSaved = object !== message || isField(String(key), value);
      if (isSaved && typeof value === "object" && value !== null) objects.add(value);
    }
    flat.push(END);
  }
  return flat;
}

// It runs for every message at every step, so it compares by identity, in one loop.
function isUnchanged({ stored }: Entry): boolean {
  for (let at = 0; at < stored.length; ) {
    const object = stored[at++] as Fields;
    if (Array.isArray(object)) {
      for (const item of object) if (item !== stored[at++]) return false;
    } else {
      for (const key in object) {
        if (key !== stored[at++] || object[key] !== stored[at++]) return false;
      }
    }
    if (stored[at++] !== END) return false;
  }
  return true;
}
