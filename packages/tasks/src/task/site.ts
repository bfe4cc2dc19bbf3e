import type { Client } from "@langchain/langgraph-sdk";
import { z } from "zod";
import type { Caller } from "../caller.ts";
import { Refusal } from "../errors.ts";
import type { GraphSubagent } from "../team.ts";
import type { Task } from "./record.ts";
import { remoteClient } from "./remote-client.ts";

/** Where a task runs. */
export interface Site {
  client: Client;
  threadId: string;
}

const hasThreadId = z.object({ thread_id: z.string() });

export function specOf(caller: Caller, task: Task): GraphSubagent {
  const spec = caller.team.background.get(task.subagent_name);
  if (spec && Boolean(spec.url) === task.task_remote) return spec;
  throw new Refusal(
    `The subagent "${task.subagent_name}" is no longer on the team. Start a new task with one of: ${[...caller.team.background.keys()].join(", ")}.`,
  );
}

/**
 * All users share a remote server's credentials, so a remote thread's id comes only from the part of
 * the store that no client can write. Resolves to undefined until `openSite` has made that thread.
 */
export async function siteOf(caller: Caller, task: Task): Promise<Site | undefined> {
  if (!task.task_remote) return { client: caller.client, threadId: task.id };
  const item = await caller.store.get(caller.namespace("remote"), task.id);
  if (!item) return undefined;
  const client = await remoteClient(specOf(caller, task), caller.user);
  return { client, threadId: hasThreadId.parse(item.value).thread_id };
}

/** Like `siteOf`, but makes the remote thread, with the id `freshId`, if there is none yet. */
export async function openSite(caller: Caller, task: Task, freshId: string): Promise<Site> {
  const site = await siteOf(caller, task);
  if (site) return site;
  const client = await remoteClient(specOf(caller, task), caller.user);
  const { subagent_name, parent_thread_id } = task;
  const thread = hasThreadId.parse(
    await client.threads.create({
      threadId: freshId,
      ifExists: "do_nothing",
      metadata: { subagent_name, parent_thread_id },
    }),
  );
  await caller.store.put(caller.namespace("remote"), task.id, thread);
  return { client, threadId: thread.thread_id };
}
