import { createPool } from "../text/create-pool.ts";
import type { Findings, Job } from "./documents.worker.ts";

export interface Documents {
  search(query: string): Promise<Findings>;
  read(path: string, part: number): Promise<Findings>;
}

/**
 * A folder's search index, on a thread of its own. The first call builds it, and each later one
 * first takes in the files that changed. Tasks share it, so cancelling one does not stop it.
 */
export function openDocuments(folder: string): Documents {
  const run = createPool<Job, Findings>(new URL("documents.worker.ts", import.meta.url), {
    minThreads: 1,
    maxThreads: 1,
  });
  return {
    search: (query) => run({ folder, query }),
    read: (path, part) => run({ folder, path, part }),
  };
}
