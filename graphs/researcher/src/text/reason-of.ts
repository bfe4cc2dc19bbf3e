/** Why something failed. `fetch` says only "fetch failed", and keeps the reason in the cause. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  if (error instanceof TypeError && error.cause) return reasonOf(error.cause);
  return error.message.replace(/\.$/, "");
}
