import { Client } from "@langchain/langgraph-sdk";
import type { MiddlewareHandler } from "hono";
import { logFailure } from "./errors.ts";
import type { ControlRequest } from "./protocol.ts";

/**
 * For `DELETE /threads/:id`: has the tasks of that conversation stopped and removed at once, as the
 * user who deleted it. Without it, the courier does so within seconds, but only if a task is open.
 */
export const forgetDeletedConversations: MiddlewareHandler = async (c, next) => {
  const authorization = c.req.header("authorization");
  const conversationId = c.req.param("id");
  await next();
  if (!c.res.ok || !conversationId) return;
  const client = new Client({ apiKey: null, defaultHeaders: { authorization } });
  const request: ControlRequest = { action: "forget", conversationId };
  await client.runs.create(null, "control", { input: { request } }).catch(logFailure);
};
