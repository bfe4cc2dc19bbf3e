import { performance } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import type { Caller } from "../caller.ts";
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
 * whole conversation. While other tasks are open and this process is busy, some of that work may
 * be their results, so the ring waits for it. The last task's result never waits.
 */
export async function gatherAndRing(caller: Caller, conversationId: string): Promise<void> {
  const metadata = { parent_thread_id: conversationId, task_open: true };
  const open = await caller.client.threads.search({ metadata, limit: 1, select: ["thread_id"] });
  if (open.length > 0) {
    if (gathering.has(conversationId)) return;
    gathering.add(conversationId);
    await untilCaughtUp();
    gathering.delete(conversationId);
  }
  await ringIfDue(caller, conversationId);
}
