import { create } from "zustand";
import { client, SUPERVISOR } from "./client.ts";
import { explain } from "./errors.ts";
import { pause } from "./pause.ts";
import { type Conversation, type Task, toConversation, toTask } from "./records.ts";
import { type PendingRequest, requestFeed } from "./request-feed.ts";
import { threadFeed } from "./thread-feed.ts";

const POLL_MS = 400;

interface Workspace {
  loaded: boolean;
  /** Why the last poll failed. */
  failure?: string;
  conversations: Conversation[];
  tasks: Task[];
  requests: PendingRequest[];
}

/** All of the user's conversations, tasks and pending requests, kept current by `watchWorkspace`. */
export const useWorkspace = create<Workspace>(() => ({
  loaded: false,
  conversations: [],
  tasks: [],
  requests: [],
}));

const readConversations = threadFeed(client.threads, { graph_id: SUPERVISOR }, toConversation);
const readTasks = threadFeed(client.threads, { task_record: 1 }, toTask);
const findRequests = requestFeed((requests) => useWorkspace.setState({ requests }));

let queue = Promise.resolve();

/** Polls now, after any poll under way, so that it sees every write that has returned. Never throws. */
export function sync(options?: { recount?: boolean }): Promise<void> {
  queue = queue.then(async () => {
    try {
      const reads = [readConversations(options), readTasks(options)] as const;
      await Promise.allSettled(reads);
      const [conversations, tasks] = await Promise.all(reads);
      useWorkspace.setState({ loaded: true, failure: undefined, conversations, tasks });
      findRequests(conversations, tasks);
    } catch (error) {
      useWorkspace.setState({ failure: explain(error) });
    }
  });
  return queue;
}

/**
 * Short polls, not a stream: a browser allows six connections to a server across all of its tabs.
 * Hidden tabs poll too, for the count in their title.
 */
export async function watchWorkspace(signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await sync();
    await pause(POLL_MS, signal);
  }
}
