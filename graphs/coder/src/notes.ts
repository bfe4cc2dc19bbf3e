/** What the coder's own code writes down in a workspace's record, where the model cannot. */
import { createHash } from "node:crypto";
import { getConfig } from "@langchain/langgraph";
import type { Note } from "@sidework/sandbox";
import { z } from "zod";

const note = <T>(name: string, schema: z.ZodType<T>): Note<T> => ({ name, schema });

/** A name for the running tool call that stays the same when it is resumed or replayed. */
function callId(): string {
  const { configurable } = getConfig();
  return createHash("sha256").update(String(configurable?.checkpoint_ns)).digest("hex");
}

const lastTestSchema = z.object({
  command: z.string(),
  /** Missing if the command did not run to its end. */
  exitCode: z.number().optional(),
  /** The files that it tested. */
  snapshot: z.string().optional(),
});
export const LAST_TEST = note("last-test", lastTestSchema);

/** Stands in for the last test in a project whose runner has an unusual name. */
export const LAST_COMMAND = note("last-command", lastTestSchema);

/** The snapshot that the project was last brought up to. */
export const APPLIED = note("applied", z.string());

const changesSchema = z.object({ snapshot: z.string(), files: z.number() });
export type Changes = z.infer<typeof changesSchema>;

/** The snapshot that changes.patch leads to, and how many files it changes. */
export const SAVED = note("saved", changesSchema);

const responseSchema = z.object({
  output: z.string(),
  exitCode: z.number().nullable(),
  truncated: z.boolean(),
});

/** Written before a command starts, and again with its response. */
export const commandNote = (): Note<{ response?: z.infer<typeof responseSchema> }> =>
  note(`command-${callId()}`, z.object({ response: responseSchema.optional() }));

const offerSchema = z.object({
  from: z.string(),
  to: z.string(),
  plan: z.object({ before: z.string(), after: z.string() }).optional(),
});
export type Offer = z.infer<typeof offerSchema>;

/** The diff that the user is shown, as two snapshots, and once it is approved, how it is applied. */
export const offerNote = (): Note<Offer> => note(`offer-${callId()}`, offerSchema);
