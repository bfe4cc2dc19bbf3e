import { v7 as uuid7 } from "@langchain/core/utils/uuid";
import { type Access, recordsNamespace } from "@sidework/tasks/access";
import { type AuditRecord, auditLabels } from "./audit-log.ts";
import { env, multiUser } from "./env.ts";
import { rateLimit } from "./rate-limit.ts";
import { ownCallToken } from "./tokens.ts";

const MAX_DETAIL_CHARS = 1000;

export const access: Access = {
  // Not an x- header: the server copies those into the run's stored config.
  headersFor: async (user): Promise<Record<string, string>> =>
    multiUser ? { authorization: `Bearer ${await ownCallToken(user)}` } : {},

  admit: rateLimit(env.RATE_LIMIT_PER_MINUTE),

  async audit(store, user, event) {
    const at = new Date().toISOString();
    const detail = event.detail.slice(0, MAX_DETAIL_CHARS).toWellFormed();
    const record: AuditRecord = { ...event, detail, id: uuid7(), at, user };
    await store.put(recordsNamespace(user, ...auditLabels(at)), event.key ?? record.id, record);
  },
};
