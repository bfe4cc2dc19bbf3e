/**
 * How a subagent's run tells the supervisor's side of the same process that there is something to
 * see. It only saves time: whatever is lost here, the courier finds.
 */
import { EventEmitter } from "node:events";
import type { Origin } from "./caller.ts";

export interface Report {
  origin: Origin;
  taskId: string;
  action: string;
  /** Spent since the last report. */
  tokens: number;
  ended: boolean;
}

/** The user's answer to a question or an approval, as a run takes it in. */
export interface Answered {
  origin: Origin;
  threadId: string;
  answer: unknown;
}

export const runEvents = new EventEmitter<{ report: [Report]; answer: [Answered] }>();

/** By run id: resolves when the run in this process has ended and has saved its partial work. */
export const runsInProcess = new Map<string, Promise<void>>();
