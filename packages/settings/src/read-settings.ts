import type { z } from "zod";
import { refuse } from "./refuse.ts";

/**
 * Parses a package's settings once, at startup. A blank variable counts as unset.
 *
 * A bad value ends the process with one sentence, "NAME <message>.", so give each field an `error`
 * that goes on from its name and says the fix: "must be a whole number, such as 1800".
 * The value is never printed, as it may be a secret.
 */
export function readSettings<Schema extends z.ZodType>(
  schema: Schema,
  source: Record<string, string | undefined>,
): z.output<Schema> {
  const given = Object.entries(source).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues;
  refuse([issue?.path[0], issue?.message].filter(Boolean).join(" "));
}
