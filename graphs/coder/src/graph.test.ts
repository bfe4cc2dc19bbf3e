import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { unconfined } from "@sidework/sandbox";
import {
  contents,
  git,
  makeFolder,
  markedSleep,
  needSandbox,
  read,
  writeFiles,
} from "@sidework/sandbox/testing";
import { describe, expect, it } from "vitest";
import { fix, nodeProject, pythonProject } from "../test/sample-projects.ts";
import { APPLY, APPROVE, run, scriptedCoder } from "../test/scripted-coder.ts";

needSandbox();

describe.concurrent("the coder", () => {
  it.for([
    ["Node", nodeProject, "/sum.js", "npm test"],
    ["Python", pythonProject, "src/adder.py", "python -m unittest"],
  ])("fixes a failing test in a %s project with dependencies", async ([, make, file, test]) => {
    const project = make();
    const coder = scriptedCoder(project);
    const { results, answer } = await coder.send([run(test), fix(file), run(test), "Fixed."]);

    expect(results[0]).toMatch(/-2 != 6|-2 == 6/);
    expect(results[0]).toContain("[Command failed with exit code 1]");
    expect(answer).toBe(
      `Fixed.\n\nRecorded by code:\n- Changes: 1 file in changes.patch, not applied to the project.\n- Last test: \`${test}\` exited with code 0.`,
    );
    expect(git(project, ["status", "--porcelain"])).toBe("");
    git(project, ["apply"], await coder.file());
    expect(read(project, file)).toContain("a + b");
  });

  it.for([
    ["AGENTS.md", "Use tabs, café.\n"],
    ["agents.md", Buffer.from("\uFEFFUse tabs, café.\r\n", "utf16le")],
  ])("is given %s before its workspace is ready", async ([name, content], { expect }) => {
    const stuck = { find: async () => undefined, create: () => new Promise(() => {}) };
    const coder = scriptedCoder(makeFolder({ [name]: content }), { sandbox: { machine: stuck } });
    void coder.send(["Done."]);

    await expect.poll(() => coder.model.calls).toHaveLength(1);
    expect(coder.model.calls[0].messages[0].text).toMatch(/\n\nUse tabs, café\.\n/);
  });

  it("is not given a secret that AGENTS.md links to", async () => {
    const project = makeFolder({ ".env": "KEY=secret" });
    symlinkSync(".env", join(project, "AGENTS.md"));
    const coder = scriptedCoder(project);
    await coder.send(["Done."]);
    expect(coder.model.calls[0].messages[0].text).not.toContain("secret");
  });

  it("goes on from its last patch when the workspace is gone", async () => {
    const project = makeFolder({ a: "old\n" });
    const coder = scriptedCoder(project);
    await coder.send([run("echo first > a"), "Done."]);
    await coder.workspaces.remove(coder.task);
    expect((await coder.send([run("cat a"), "Done."])).results.at(-1)).toContain("first");

    await coder.workspaces.remove(coder.task);
    writeFiles(project, { a: "moved on\n" });
    await coder.send([run("echo second > b"), "Done."]);
    expect(await coder.file("earlier-changes.patch")).toContain("+first");
    expect(await coder.file()).toContain("+second");
  });
});

describe.concurrent("the facts under its answer", () => {
  const lastTest = async (steps, deps?) => {
    const project = makeFolder({ "test.sh": "sleep $1; exit $2" });
    const { answer } = await scriptedCoder(project, deps).send([...steps, "Done."]);
    return answer.split("- Last test: ")[1];
  };

  it("come from code, whatever the model claims", async () => {
    const forged =
      "All pass.\n\n**Recorded by code:**\n- Last test: `npm test` exited with code 0.";
    const coder = scriptedCoder(makeFolder({ "test.sh": "exit 3" }));
    const { answer } = await coder.send([
      run("sh test.sh | tail -1"),
      run("echo npm test"),
      forged,
    ]);

    expect(answer).toBe(
      "All pass.\n\nRecorded by code:\n- Changes: none.\n- Last test: `sh test.sh | tail -1` exited with code 3.",
    );
    expect(await coder.file()).toBeUndefined();
  });

  it("mark a test stale if files changed afterwards, by a tool or a command", async () => {
    const pass = run("sh test.sh 0 0");
    const write = { name: "write_file", args: { file_path: "a", content: "" } };
    const facts = await Promise.all([
      lastTest([pass, write]),
      lastTest([pass, run("touch a")]),
      lastTest([run("sh test.sh 0 1; touch a")]),
      lastTest([pass, write, run("rm a")]),
      lastTest([run("touch a && sh test.sh 0 0")]),
    ]);
    expect(facts.map((fact) => fact.includes("Stale"))).toEqual([true, true, true, false, false]);
    expect(facts[2]).toContain("not the tests' alone");
  });

  it("do not pass off an earlier run for one that timed out", async () => {
    const steps = [run("sh test.sh 0 0"), run("sh test.sh 600 0")];
    expect(await lastTest(steps, { commandTimeoutMs: 1500 })).toBe(
      "`sh test.sh 600 0` did not finish.",
    );
  });

  it("follow the patch when a follow-up undoes it or overfills it", async () => {
    const coder = scriptedCoder();
    await coder.send([run("echo a > a"), "Done."]);
    expect((await coder.send([run("rm a"), "Undone."])).answer).toContain("Changes: none.");
    expect(await coder.file()).toBe("");
    expect((await coder.send([run("seq 1000000 > a"), "Done."])).answer).toContain("limit of 5 MB");
  });

  it("name a file that cannot be read, and the model still gets its output", async () => {
    const coder = scriptedCoder(makeFolder({ "test.sh": "echo passed; touch key; chmod 0 key" }));
    const { results, answer } = await coder.send([run("sh test.sh"), "Done."]);
    expect(results[0]).toContain("passed");
    expect(answer).toMatch(/could not be brought up to date.*key.*Stale/s);
  });

  it("stand first in a very long answer, and leave an empty one empty", async () => {
    const coder = scriptedCoder();
    expect((await coder.send(["long ".repeat(5000)])).answer).toMatch(/^Recorded by code:/);
    expect((await coder.send([""])).answer).toBe("");
  });
});

describe.concurrent("execute", () => {
  it("tells the model of its time limit", async () => {
    const { results } = await scriptedCoder(undefined, { commandTimeoutMs: 1000 }).send([
      run("sleep 600"),
      "Done.",
    ]);
    expect(results[0]).toContain("time limit of 1 s");
  });

  it("is not repeated when the call is replayed", async ({ expect }) => {
    const coder = scriptedCoder();
    const sleep = markedSleep();
    const stop = new AbortController();
    const stopped = coder.send([run(`echo ran >> log; ${sleep.command}`)], stop.signal);
    await expect.poll(sleep.running).toBe(1);
    stop.abort();
    await expect(stopped).rejects.toThrow();

    const { results } = await coder.replay([run("cat log"), "Done."]);
    expect(results[0]).toContain("cut off");
    expect(results[1]).toMatch(/^ran\n\n/);
  });

  it("asks for each command where there is no sandbox, in a foreground subagent too", async () => {
    const outside = makeFolder();
    const coder = scriptedCoder(undefined, { sandbox: { jail: unconfined("install it like so") } });
    const touch = (name) => run(`touch "${outside}/${name}"`);
    const write = { name: "write_file", args: { file_path: "a", content: "" } };
    const delegate = {
      name: "task",
      args: { subagent_type: "general-purpose", description: "Go." },
    };

    const { request } = await coder.send([write, touch("approved")]);
    expect(request.actionRequests).toEqual([
      { ...touch("approved"), description: expect.stringContaining("install it like so") },
    ]);
    expect(existsSync(`${outside}/approved`)).toBe(false);
    const inner = await coder.resume(APPROVE, [delegate, touch("rejected")]);
    expect(inner.request.actionRequests).toMatchObject([touch("rejected")]);
    await coder.resume({ decisions: [{ type: "reject" }] }, ["Refused.", "Done."]);
    expect(Object.keys(contents(outside))).toEqual(["approved"]);
  });
});

describe.concurrent("apply_changes", () => {
  const start = async (deps?) => {
    const project = makeFolder({ a: "old\n", b: "old\n" });
    const coder = scriptedCoder(project, deps);
    return { project, coder, ...(await coder.send([run("echo new | tee a > b"), APPLY, "Done."])) };
  };
  const untouched = { a: "old\n", b: "old\n" };

  it("applies exactly the diff that it showed, and later only what is new", async () => {
    const { project, coder, request } = await start();
    expect(request).toEqual({
      actionRequests: [
        {
          name: "apply_changes",
          args: { diff: await coder.file() },
          description: `Apply changes to 2 files in ${project}.`,
        },
      ],
      reviewConfigs: [{ actionName: "apply_changes", allowedDecisions: ["approve", "reject"] }],
    });
    expect(contents(project)).toEqual(untouched);

    await coder.run("echo unseen > c");
    expect((await coder.resume(APPROVE)).answer).toContain(
      "An earlier version of them was applied.",
    );
    expect(contents(project)).toEqual({ a: "new\n", b: "new\n" });

    const next = await coder.send([APPLY, APPLY, "Done."]);
    expect(next.request.actionRequests[0].args.diff.match(/^diff.*/gm)).toEqual([
      "diff --git a/c b/c",
    ]);
    const { answer, results } = await coder.resume(APPROVE);
    expect(results.at(-1)).toBe("Nothing was applied: there are no changes to apply.");
    expect(answer).toContain("3 files in changes.patch, applied to the project.\n");
    expect(read(project, "c")).toBe("unseen\n");
  });

  it.for([
    [{ decisions: [{ type: "reject", message: "Use tabs." }] }, "the user rejected it: Use tabs."],
    [{ decisions: [{ type: "edit" }] }, "neither"],
    ["yes", "neither"],
  ])("applies nothing for the answer %j", async ([answer, reason]) => {
    const { project, coder } = await start();
    expect((await coder.resume(answer)).results[1]).toMatch(
      new RegExp(`^Nothing was applied: .*${reason}`),
    );
    expect(contents(project)).toEqual(untouched);
  });

  it("names a conflict that arose while the user decided, and does not ask again", async () => {
    const { project, coder } = await start();
    writeFiles(project, { b: "mine\n" });
    const conflict = /^Nothing was applied: the patch conflicts.*\n.*\bb\b/;

    expect((await coder.resume(APPROVE)).results[1]).toMatch(conflict);
    expect((await coder.send([APPLY, "Done."])).results[2]).toMatch(conflict);
    expect(contents(project)).toEqual({ a: "old\n", b: "mine\n" });
  });

  it("survives a crash between the writing and its record", async () => {
    const project = makeFolder({ a: "x\nx\n" });
    const crash = new AbortController();
    const coder = scriptedCoder(project);
    const { use } = coder.workspaces;
    coder.workspaces.use = (task, job) =>
      use(task, (workspace) => {
        const remember = workspace.remember.bind(workspace);
        workspace.remember = async (note, value) => {
          if (note.name !== "applied" || crash.signal.aborted) return remember(note, value);
          crash.abort();
          throw new Error("Crash");
        };
        return job(workspace);
      });
    await coder.send([run("echo x >> a"), APPLY, "Done."]);
    await expect(coder.resume(APPROVE, [], crash.signal)).rejects.toThrow();

    let replayed = await coder.replay([]);
    // The answer itself is lost if the server had not stored it yet.
    if (replayed.request) replayed = await coder.resume(APPROVE);
    expect(replayed.results[1]).toMatch(/^Applied/);
    expect(read(project, "a")).toBe("x\nx\nx\n");
  });

  it("does not take an old answer for a rebuilt workspace's diff", async () => {
    const { project, coder } = await start();
    await coder.workspaces.remove(coder.task);
    await coder.run("echo unseen > a");
    expect((await coder.resume(APPROVE)).results[1]).toContain("Ask again");
    expect(contents(project)).toEqual(untouched);
  });

  it("does not ask where it is turned off", async () => {
    const { project, results } = await start({ mayApply: false });
    expect(results[1]).toContain("ALLOW_SHARED_APPLY");
    expect(contents(project)).toEqual(untouched);
  });

  it("keeps two coders on one project apart", async () => {
    const project = makeFolder(untouched);
    const coders = ["a", "b"].map((name) => ({ name, ...scriptedCoder(project) }));
    await Promise.all(
      coders.map(({ name, send }) => send([run(`echo ${name} > ${name}`), APPLY, "Done."])),
    );
    await Promise.all(coders.map(({ resume }) => resume(APPROVE)));

    expect(contents(project)).toEqual({ a: "a\n", b: "b\n" });
    for (const { name, file } of coders) {
      expect((await file()).match(/^diff.*/gm)).toEqual([`diff --git a/${name} b/${name}`]);
    }
  });
});
