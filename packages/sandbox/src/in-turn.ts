const queues = new Map<string, Promise<unknown>>();

/** Runs the jobs that share a key one at a time, in the order of the calls. */
export function inTurn<T>(key: string, job: () => Promise<T>): Promise<T> {
  const result = (queues.get(key) ?? Promise.resolve()).then(job);
  const leave = (): boolean => queues.get(key) === settled && queues.delete(key);
  const settled: Promise<unknown> = result.then(leave, leave);
  queues.set(key, settled);
  return result;
}
