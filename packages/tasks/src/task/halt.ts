import { isBusy, unlessGone } from "../errors.ts";
import { poll, within } from "../poll.ts";
import { isWorking } from "../protocol.ts";
import { runsInProcess } from "../run-events.ts";
import { listRuns } from "./observe.ts";
import type { Site } from "./site.ts";

const HALT_MS = 15_000;

/** Cancels the thread's live runs, and resolves when none is left. */
export async function cancelRuns(
  site: Site,
  isMeant = (_runId: string): boolean => true,
): Promise<void> {
  const asked = new Set<string>();
  const stopped = await poll(async () => {
    const live = (await listRuns(site)).filter(
      (run) => isWorking(run.status) && isMeant(run.run_id),
    );
    // Newest first, or a queued run would start as the one before it ends.
    for (const { run_id } of live.toReversed().filter((run) => !asked.has(run.run_id))) {
      asked.add(run_id);
      await site.client.runs.cancel(site.threadId, run_id).catch(unlessGone);
    }
    return live.length === 0;
  }, HALT_MS);
  if (!stopped) throw new Error("Its server has not confirmed the cancel yet.");
  await within(HALT_MS, Promise.all([...asked].map((runId) => runsInProcess.get(runId))));
}

/** Clears the thread's next step, or a late answer would resume it. False if a run is in the way. */
export async function clearNextStep({ client, threadId }: Site): Promise<boolean> {
  try {
    await client.threads.updateState(threadId, { values: null, asNode: "__end__" });
    return true;
  } catch (error) {
    // Other refusals come from threads that never ran, and from servers that cannot resume.
    if (Object(error).status === undefined) throw error;
    return !isBusy(error);
  }
}

/** Stops the thread for good, also if an answer slips in between the two steps. */
export async function halt(site: Site): Promise<void> {
  const halted = await poll(() => cancelRuns(site).then(() => clearNextStep(site)), HALT_MS);
  if (!halted) throw new Error("New runs keep arriving on its thread.");
}
