import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import { sendMessage } from "../api/conversations.ts";
import { explain } from "../api/errors.ts";
import { keep } from "./keep.ts";

export interface Outgoing {
  id: string;
  conversationId: string;
  text: string;
  /** When the last try began, and when the server took the message, in epoch milliseconds. */
  triedAt: number;
  acceptedAt?: number;
  failure?: string;
}

/** What the user has written that is not yet in its conversation. It outlives a reload. */
export const useOutbox = create<{ messages: Outgoing[] }>()(
  persist(() => ({ messages: [] as Outgoing[] }), {
    name: "sidework.outbox",
    storage: createJSONStorage(() => ({
      getItem: (key) => localStorage.getItem(key),
      setItem: (key, text) => keep(localStorage, key, text),
      removeItem: (key) => localStorage.removeItem(key),
    })),
  }),
);

addEventListener("storage", ({ key }) => {
  if (key === "sidework.outbox") useOutbox.persist.rehydrate();
});

const edit = (change: (messages: Outgoing[]) => Outgoing[]): void => {
  useOutbox.setState(({ messages }) => ({ messages: change(messages) }));
};

export const discard = (unwanted: (message: Outgoing) => boolean): void =>
  edit((messages) => messages.filter((message) => !unwanted(message)));

// `crypto.randomUUID` is missing on plain http.
const newId = (): string => `user-${crypto.getRandomValues(new BigUint64Array(2)).join("")}`;

let queue = Promise.resolve();

/** Sends in the order of writing. Sending again under the same id cannot add the message twice. */
export function send(conversationId: string, text: string, id = newId()): void {
  const message = { id, conversationId, text, triedAt: Date.now() };
  const settle = (outcome: Partial<Outgoing>): void =>
    edit((messages) => messages.map((old) => (old.id === id ? { ...old, ...outcome } : old)));
  edit((messages) => [...messages.filter((old) => old.id !== id), message]);
  queue = queue
    .then(() => sendMessage(conversationId, id, text))
    .then(
      () => settle({ acceptedAt: Date.now() }),
      (error) => settle({ failure: explain(error) }),
    );
}
