export const isNotFound = (error: unknown): boolean =>
  error instanceof Error && "status" in error && [400, 404, 422].includes(Number(error.status));

/** An error in words for the user. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name === "ConnectionError" || error.name === "TimeoutError") {
    return "The server did not answer. Try again when it is back.";
  }
  return "text" in error && error.text ? String(error.text) : error.message;
}
