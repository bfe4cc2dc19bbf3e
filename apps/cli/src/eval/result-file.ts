import { join } from "node:path";

/** A stand-in task runs until this file exists, and then answers with its text. */
export const resultFile = (dataDir: string, taskId: string): string =>
  join(dataDir, `result-${taskId}.md`);
