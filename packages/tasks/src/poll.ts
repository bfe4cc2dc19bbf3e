import { setImmediate, setTimeout } from "node:timers/promises";

/**
 * Asks at once and then ever less often, and resolves to false if `withinMs` pass without a yes.
 * The dev server's own ways to wait for a run answer half a second late.
 */
export async function poll(isDone: () => Promise<boolean>, withinMs: number): Promise<boolean> {
  const deadline = Date.now() + withinMs;
  await setImmediate();
  for (let pauseMs = 1; !(await isDone()); pauseMs = Math.min(pauseMs * 2, 250)) {
    if (Date.now() > deadline) return false;
    await setTimeout(pauseMs);
  }
  return true;
}

/** Resolves to undefined if `work` takes longer than `ms`. The work goes on. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  const done = new AbortController();
  try {
    return await Promise.race([work, setTimeout(ms, undefined, done)]);
  } finally {
    done.abort();
  }
}

/** How long a turn or a courier waits for a remote server. */
const REMOTE_PATIENCE_MS = 800;

/** Resolves to undefined if a remote server is slow. The work goes on in the background. */
export const patiently = <T>(isRemote: boolean, work: Promise<T>): Promise<T | undefined> =>
  isRemote ? within(REMOTE_PATIENCE_MS, work) : work;
