import { statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { z } from "zod";

/** A positive whole number. */
export function count(fallback: number): z.ZodType<number> {
  const error = `must be a whole number above 0, such as ${fallback}`;
  return z.coerce.number({ error }).int({ error }).positive({ error }).default(fallback);
}

/** `true` or `false`, in the usual spellings. */
export const flag = z.stringbool({ error: "must be true or false" }).default(false);

/** A comma-separated list. */
export const list = z
  .string()
  .default("")
  .transform((text) => text.split(/[\s,]+/).filter(Boolean));

export const httpUrl = z.url({
  protocol: /^https?$/,
  error: "must be a full address that starts with http:// or https://",
});

/** An absolute path. No shell expands the `~` in a .env file, so this does. */
export const path = z.string().transform((text) => resolve(text.replace(/^~(?=\/|$)/, homedir)));

export const existingFolder = path.refine(
  (folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory(),
  "must be the path of a folder that exists",
);
