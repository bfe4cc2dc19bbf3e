import { createHash } from "node:crypto";
import type { BaseStore } from "@langchain/langgraph";

export interface AuditEvent {
  action: "start" | "update" | "cancel" | "answer" | "outcome" | "refusal";
  /** The supervisor's tool, the user (console or API), or the deployment itself. */
  via: "tool" | "user" | "system";
  conversationId?: string;
  taskId?: string;
  agentName?: string;
  detail: string;
  /** Repeats of an event carry the same key, and show once. */
  key?: string;
}

/** What tasks need from whoever knows the users. `@sidework/auth` provides it. */
export interface Access {
  /** Headers that make one operation's calls to this server act as `user`. */
  headersFor(user: string): Promise<Record<string, string>>;
  /** Counts one start, update or cancel. Resolves to the refusal's words if it is one too many. */
  admit(store: BaseStore, user: string): Promise<string | undefined>;
  audit(store: BaseStore, user: string, event: AuditEvent): Promise<void>;
}

/**
 * The first label of every store namespace that belongs to `user`. A hash, as labels may not hold
 * dots, and of fixed length, as some stores match a namespace's prefix letter by letter.
 */
export const userLabel = (user: string): string =>
  createHash("sha256").update(user).digest("hex").slice(0, 32);

/** The label under which the deployment keeps a user's records. Clients may only read there. */
export const RESERVED_LABEL = "sidework";

export const recordsNamespace = (user: string, ...labels: string[]): string[] => [
  userLabel(user),
  RESERVED_LABEL,
  ...labels,
];
