import type { Piscina } from "piscina";

type PoolOptions = ConstructorParameters<typeof Piscina>[0];

/** Runs the default export of `file` on worker threads, which start with the first job. */
export function createPool<Job, Result>(
  file: URL,
  options: PoolOptions,
): (job: Job, signal?: AbortSignal) => Promise<Result> {
  let pool: Piscina<Job, Result> | undefined;
  return async (job, signal) => {
    const { Piscina } = await import("piscina");
    pool ??= new Piscina({
      filename: file.href,
      minThreads: 0,
      // Node runs TypeScript itself, so a worker needs none of the server's loaders.
      execArgv: [],
      // An idle worker's timers must go on, or a pool inside it would never let its threads go.
      atomics: "disabled",
      ...options,
    });
    return pool.run(job, { signal });
  };
}
