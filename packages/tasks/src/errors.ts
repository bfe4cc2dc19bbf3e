import { causeOf } from "./text.ts";

/** A request that was understood and turned down. Its message says why, and what to do. */
export class Refusal extends Error {}

export const hasStatus = (error: unknown, ...statuses: number[]): boolean =>
  statuses.includes(Object(error).status);

/** The dev server answers 422 where the Platform answers 409. */
export const isBusy = (error: unknown): boolean => hasStatus(error, 409, 422);

export function unlessGone(error: unknown): undefined {
  if (!hasStatus(error, 404)) throw error;
}

/** For work that nobody awaits and that the courier repeats. */
export function logFailure(error: unknown): undefined {
  console.warn(`A background task could not be looked after just now: ${causeOf(error)}`);
}
