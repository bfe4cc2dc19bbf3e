import { getConfig } from "@langchain/langgraph";
import { MAX_OUTPUT_BYTES, type RunResult } from "@sidework/sandbox";
import type { ExecuteResponse } from "deepagents";
import { askApproval } from "../ask-approval.ts";
import { findTest } from "../find-test.ts";
import { commandNote, LAST_COMMAND, LAST_TEST } from "../notes.ts";
import type { UseWorkspace } from "../use-workspace.ts";

const CUT_OFF =
  "[Command cut off: the server stopped while it ran. It was not run again. Check what it left behind before you repeat it.]";

const notRun = (output: string): ExecuteResponse => ({ output, exitCode: null, truncated: false });

function toResponse(result: RunResult, timeoutMs: number): ExecuteResponse {
  const { stoppedBy, exitCode, truncated } = result;
  const output = result.stdout.toString().replaceAll("\0", "") + result.stderr;
  if (!stoppedBy) return { output, exitCode, truncated };
  const notice = {
    time: `[Command timed out: it was stopped at the time limit of ${timeoutMs / 1000} s]`,
    output: `[Command stopped: it reached the output limit of ${MAX_OUTPUT_BYTES / 1e6} MB]`,
  }[stoppedBy];
  return { output: `${output}\n${notice}`, exitCode: null, truncated };
}

/**
 * The body of deepagents' `execute` tool. It sits in the backend, not in a middleware, so that it
 * also holds for the coder's foreground subagents.
 */
export const execute = (use: UseWorkspace, timeoutMs: number) => (command: string) =>
  use(async (workspace): Promise<ExecuteResponse> => {
    const { signal } = getConfig();
    const { unconfined } = workspace.shell;
    if (unconfined) {
      const description = `No sandbox: this command would run with your rights, and could reach your files and the network. ${unconfined}.`;
      const refusal = askApproval({ name: "execute", args: { command }, description });
      if (refusal) return notRun(`The command was not run: ${refusal}`);
    }

    // After a crash the server repeats the tool call, but a command may not be safe to repeat.
    const note = commandNote();
    const earlier = await workspace.recall(note);
    if (earlier) return earlier.response ?? notRun(CUT_OFF);
    await workspace.remember(note, {});

    // An unreadable file must not cost the model its output. The test then counts as stale.
    const takeSnapshot = (): Promise<string | undefined> =>
      workspace.snapshot().catch(() => undefined);
    const test = findTest(command);
    const last = test ? LAST_TEST : LAST_COMMAND;
    const before = test === "mixed" ? await takeSnapshot() : undefined;
    await workspace.remember(last, { command });

    const response = toResponse(await workspace.execute(command, { timeoutMs, signal }), timeoutMs);

    if (response.exitCode !== null) {
      const snapshot = test === "last" ? await takeSnapshot() : before;
      await workspace.remember(last, { command, exitCode: response.exitCode, snapshot });
    }
    await workspace.remember(note, { response });
    return response;
  });
