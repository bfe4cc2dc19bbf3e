import { Client } from "@langchain/langgraph-sdk";
import type { MiddlewareHandler } from "hono";
import { logFailure } from "./errors.ts";
import type { ControlRequest } from "./protocol.ts";
import { findTasks } from "./task/record.ts";

/**
 * For `DELETE /threads/:id`, as the user who deletes. A conversation's tasks are stopped and removed at
 * once; without this the courier does so, but only if one is open. An open task is cancelled first.
 */
export const forgetDeletedConversations: MiddlewareHandler = async (c, next) => {
  const id = c.req.param("id") ?? "";
  const defaultHeaders = { authorization: c.req.header("authorization") };
  const client = new Client({ apiKey: null, defaultHeaders });
  const asking = (request: ControlRequest): { input: { request: ControlRequest } } => ({
    input: { request },
  });

  const [task] = (await findTasks(client, { ids: [id] }).catch(logFailure)) ?? [];
  if (task?.task_open)
    await client.runs
      .wait(null, "control", asking({ action: "cancel", taskId: id }))
      .catch(logFailure);
  await next();
  if (task || !c.res.ok) return;
  await client.runs
    .create(null, "control", asking({ action: "forget", conversationId: id }))
    .catch(logFailure);
};
