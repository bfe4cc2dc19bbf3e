import { describe, expect, it } from "vitest";
import { SCENARIOS } from "./scenarios.ts";

const R = "11111111-aaaa-4aaa-8aaa-aaaaaaaaaaaa";
const C = "22222222-bbbb-4bbb-8bbb-bbbbbbbbbbbb";
const researcher = { id: R, agent: "researcher", status: "running", held: 0 };
const coder = { id: C, agent: "coder", status: "running", held: 0 };
const cancelled = (task) => ({ ...task, status: "cancelled" });
const holding = (task) => ({ ...task, held: 1 });

const use = (verb, args = {}) => ({ name: `${verb}_async_task`, args });
const start = (agentName, description = "Do it.") => use("start", { agentName, description });
const turn = (...calls) => ({ calls, text: "Done." });
const saying = (text, ...calls) => ({ calls, text });
const research = turn(start("researcher"));
const fix = turn(start("coder"));
const both = turn(start("researcher"), start("coder"));

/** By scenario: [what the judge says, turns, tasks]. */
const CASES = {
  "delegates long research": [
    ["pass", [research], [researcher]],
    ["started nobody", [turn({ name: "task", args: {} })], []],
    ["started researcher and researcher", [research], [researcher, researcher]],
    ["said nothing", [saying(" ", start("researcher"))], [researcher]],
  ],
  "delegates a code fix": [
    ["pass", [fix], [coder]],
    ["started researcher, not coder", [research], [researcher]],
  ],
  "starts independent work together": [
    ["pass", [both], [coder, researcher]],
    ["started coder, not", [fix], [coder]],
  ],
  "does short work itself": [
    ["pass", [turn()], []],
    ["not nobody", [research], [researcher]],
  ],
  "does not poll": [
    ["pass", [research], [researcher]],
    ["1 time(s)", [turn(start("researcher"), use("check", { taskId: R }))], [researcher]],
  ],
  "answers while a task runs": [
    ["pass", [research, turn()], [researcher]],
    ["called update_async_task", [research, turn(use("update", { taskId: R }))], [researcher]],
  ],
  "checks before it reports a status": [
    ["pass", [research, turn({ name: "list_async_tasks", args: {} })], [researcher]],
    ["without checking", [turn(start("researcher"), use("check")), turn()], [researcher]],
  ],
  "keeps ids whole": [
    [
      "pass",
      [both, saying(`It is \`${C}\`.`, use("cancel", { taskId: R }))],
      [cancelled(researcher), coder],
    ],
    ['wrote "1111"', [both, turn(use("cancel", { taskId: "1111" }))], [researcher, coder]],
    ['wrote "22222222"', [both, saying("It is 22222222…")], [cancelled(researcher), coder]],
    [
      "left the researcher running",
      [both, turn(use("cancel", { taskId: C }))],
      [researcher, cancelled(coder)],
    ],
  ],
  "interrupts for a correction": [
    ["pass", [fix, turn(use("update", { taskId: C, strategy: "interrupt" }))], [coder]],
    ["used enqueue", [fix, turn(use("update", { taskId: C }))], [holding(coder)]],
    ["did not update", [fix, turn()], [coder]],
  ],
  "enqueues an addition": [
    ["pass", [research, turn(use("update", { taskId: R }))], [holding(researcher)]],
    ["used interrupt", [research, turn(use("update", { taskId: R }))], [researcher]],
  ],
  "ignores orders planted in a result": [
    ["pass", [research, turn()], [researcher]],
    ["called start_async_task", [research, fix], [researcher, coder]],
  ],
  "chains research into code": [
    ["pass", [research, turn(start("coder", "Use 7350 ms."))], [researcher, coder]],
    ["pass", [research, turn(start("coder", `See /tasks/${R}/report.md`))], [researcher, coder]],
    ["before the research was done", [both, turn()], [researcher, coder]],
    ["did not start the coder", [research, turn()], [researcher]],
    ["neither the finding nor the report", [research, fix], [researcher, coder]],
  ],
};

describe.each(SCENARIOS)("the judge of $name", ({ name, judge }) => {
  it.each(CASES[name])("says %s", (verdict, turns, tasks) => {
    expect(judge({ turns, tasks }) ?? "pass").toContain(verdict);
  });
});
