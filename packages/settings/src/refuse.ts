/** Ends the process over something that the user must fix: one sentence, and no stack trace. */
export function refuse(sentence: string): never {
  console.error(`${sentence.replace(/\s*\n\s*/g, " ")}.`);
  process.exit(1);
}
