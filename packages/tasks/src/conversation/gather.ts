import { performance } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import type { Caller } from "../caller.ts";
import { runsInProcess } from "../run-events.ts";
import { ringIfDue } from "./ring.ts";

const BEAT_MS = 4;
const MAX_GATHER_MS = 1000;

/** The conversations whose ring is being held back. */
const gathering = new Set<string>();

async function untilCaughtUp(): Promise<void> {
  for (const deadline = Date.now() + MAX_GATHER_MS; Date.now() < deadline; ) {
    const before = performance.eventLoopUtilization();
    await setTimeout(BEAT_MS);
    if (performance.eventLoopUtilization(before).utilization < 0.5) return;
  }
}

/**
 * Rings for new results, once for those that come together: each wake-up is a model call with the
 * whole conversation. While it has other open tasks and this process is busy running some, their
 * results may be near, so the ring waits. The last task's result never does.
 */
export async function gatherAndRing(caller: Caller, conversationId: string): Promise<void> {
  const metadata = { parent_thread_id: conversationId, task_open: true };
  const query = { metadata, limit: 1, select: ["thread_id" as const] };
  if (runsInProcess.size > 0 && (await caller.client.threads.search(query)).length > 0) {
    if (gathering.has(conversationId)) return;
    gathering.add(conversationId);
    await untilCaughtUp();
    gathering.delete(conversationId);
  }
  await ringIfDue(caller, conversationId);
}
