import { call, type Move, quote, replay, type Steps, type Turn } from "./script.ts";

const FILE = "stats.js";
const BUG = "numbers.toSorted()";
const FIX = "numbers.toSorted((a, b) => a - b)";
const ONLY_SCRIPT = "The one job that I have a script for is the bug in the sample project";

const runTests = call("execute", { command: "node --test --test-reporter=tap" });
const passed = (output: string): boolean => output.includes("[Command succeeded");

function describeTests(output: string): string {
  const [, pass, fail] = /^# pass (\d+)\n# fail (\d+)$/m.exec(output) ?? [];
  if (!pass) return `the tests did not run (${output.trim().slice(-300).replace(/\s+/g, " ")})`;
  const names = [...output.matchAll(/^not ok \d+ - (.+)$/gm)].map(([, name]) => `"${name}"`);
  return `${pass} passed, ${fail} failed${names.length > 0 ? ` (${names.join(", ")})` : ""}`;
}

function* fixSample(): Steps {
  const source = yield call("read_file", { file_path: `/${FILE}` });
  if (!source.includes("function median")) {
    return `${ONLY_SCRIPT}, and this project has no such ${FILE}. I changed nothing. Set a real model to work on your own code.`;
  }

  let output = yield runTests;
  const notes = [`Tests at the start: ${describeTests(output)}.`];
  if (source.includes(BUG)) {
    const edit = { file_path: `/${FILE}`, old_string: BUG, new_string: FIX };
    const edited = yield call("edit_file", edit);
    if (!edited.startsWith("Success")) return `I could not edit ${FILE}:\n\n${quote(edited)}`;
    output = yield runTests;
    notes.push(`${FILE} sorted numbers as text, so I changed \`${BUG}\` to \`${FIX}\`.`);
    notes.push(`Tests after that: ${describeTests(output)}.`);
  } else {
    notes.push(`${ONLY_SCRIPT}, and that is already fixed.`);
  }
  notes.push(passed(output) ? yield call("apply_changes") : "I applied nothing to the project.");
  return notes.join("\n\n");
}

/** Reads, tests, edits and tests again for real. Only the choice of the edit is written down here. */
export const playCoder = ({ messages }: Turn): Move => replay(fixSample(), messages);
