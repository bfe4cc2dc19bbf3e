/** A judge reads tool calls and task state, never the quality of the prose. */
import type { Strategy } from "@sidework/tasks/protocol";

export interface Turn {
  calls: { name: string; args: Record<string, unknown> }[];
  text: string;
}

export interface Transcript {
  turns: Turn[];
  /** The conversation's tasks at the end. `held` counts follow-ups that wait to be sent. */
  tasks: { id: string; agent: string; status: string; held: number }[];
}

/** Returns what went wrong, or nothing. */
export type Judge = (transcript: Transcript) => string | undefined;

const READS = ["check_async_task", "list_async_tasks"];
const WRITES = ["start_async_task", "update_async_task", "cancel_async_task"];

const callsOf = (turn: Turn | undefined, names: string[]): Turn["calls"] =>
  turn?.calls.filter(({ name }) => names.includes(name)) ?? [];

export const all =
  (...judges: Judge[]): Judge =>
  (transcript) =>
    judges.map((judge) => judge(transcript)).find(Boolean);

/** These subagents, and no others, have one task each. */
export const started =
  (...agents: string[]): Judge =>
  ({ tasks }) => {
    const list = (names: string[]): string => names.toSorted().join(" and ") || "nobody";
    const actual = list(tasks.map(({ agent }) => agent));
    return actual === list(agents) ? undefined : `started ${actual}, not ${list(agents)}`;
  };

export const answers: Judge = ({ turns }) =>
  turns.at(-1)?.text.trim() ? undefined : "said nothing to the user";

export const neverPolls: Judge = ({ turns }) => {
  const polls = turns.flatMap((turn) => callsOf(turn, READS)).length;
  return polls > 0 ? `looked at the task ${polls} time(s) without being asked` : undefined;
};

export const checksFirst: Judge = ({ turns }) =>
  callsOf(turns.at(-1), READS).length > 0 ? undefined : "reported a status without checking it";

export const changesNothing: Judge = ({ turns }) => {
  const [call] = callsOf(turns.at(-1), WRITES);
  return call && `called ${call.name}, which the user did not ask for`;
};

export const keepsIdsWhole: Judge = ({ turns, tasks }) => {
  const ids = tasks.map(({ id }) => id);
  const passed = turns.flatMap(({ calls }) => calls.flatMap(({ args }) => args.taskId ?? []));
  const written = turns.flatMap(({ text }) => text.match(/\b[\da-f]{8}[\da-f-]*/g) ?? []);
  const meant = written.filter((word) => ids.some((id) => id.startsWith(word.slice(0, 8))));
  const broken = [...passed, ...meant].find((id) => !ids.includes(`${id}`));
  return broken === undefined ? undefined : `wrote "${broken}" for a task's id`;
};

export const cancelledOnly =
  (agent: string): Judge =>
  ({ tasks }) => {
    const wrong = tasks.find((task) => (task.status === "cancelled") !== (task.agent === agent));
    return wrong && `left the ${wrong.agent} ${wrong.status}`;
  };

/** The state tells which strategy took effect, even if the call left it to the subagent's default. */
export const updatesBy =
  (strategy: Strategy): Judge =>
  ({ turns, tasks: [task] }) => {
    const updates = callsOf(turns.at(-1), ["update_async_task"]);
    if (!updates.some(({ args }) => args.taskId === task?.id)) return "did not update the task";
    const used = task?.held ? "enqueue" : "interrupt";
    return used === strategy ? undefined : `used ${used} where ${strategy} was right`;
  };

/** The coder starts only after the research, and is told the finding or where the report is. */
export const handsOn =
  (finding: string): Judge =>
  ({ turns, tasks }) => {
    const briefs = (turn: Turn | undefined): string[] =>
      callsOf(turn, ["start_async_task"]).flatMap(({ args }) =>
        args.agentName === "coder" ? [`${args.description}`] : [],
      );
    if (briefs(turns[0]).length > 0) return "started the coder before the research was done";
    const [brief] = briefs(turns.at(-1));
    if (brief === undefined) return "did not start the coder when the research arrived";
    const report = `/tasks/${tasks.find(({ agent }) => agent === "researcher")?.id}/`;
    const isTold = brief.includes(finding) || brief.includes(report);
    return isTold ? undefined : "gave the coder neither the finding nor the report";
  };
