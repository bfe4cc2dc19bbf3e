import { chmodSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { contents, git, makeFolder, makeRepo, read, writeFiles } from "../../test/projects.ts";
import { applyPatch, checkPatch } from "./apply-patch.ts";

const change = (name, hunk) =>
  `diff --git a/${name} b/${name}\n--- a/${name}\n+++ b/${name}\n${hunk}`;
const edit = (name) => change(name, "@@ -1 +1 @@\n-old\n+new\n");
const create = (name) =>
  `diff --git a/${name} b/${name}\nnew file mode 100644\n--- /dev/null\n+++ b/${name}\n@@ -0,0 +1 @@\n+new\n`;
const fresh = { save: async () => {} };

describe.concurrent("applyPatch", () => {
  it("patches a folder of a larger repository and its submodule, and stages nothing", async () => {
    const repo = makeFolder();
    makeRepo({ b: "old\n" }, join(repo, "app/module"));
    makeRepo({ "app/a": "old\n" }, repo);
    await applyPatch(join(repo, "app"), edit("a") + edit("module/b"), fresh);

    expect(contents(repo)).toEqual({ "app/a": "new\n", "app/module/b": "new\n" });
    expect(git(repo, ["diff", "--cached"])).toBe("");
  });

  it.for([
    ["an edited file", { b: "mine\n" }, edit("b"), /conflicts.*\n.*\bb\b/],
    ["a deleted file", {}, edit("b"), /conflicts.*\n.*\bb\b/],
    ["a new file that exists", { b: "mine\n" }, create("b"), /conflicts.*\n.*\bb\b/],
    ["a folder in a new file's place", { "b/mine": "" }, create("b"), /\bb\b/],
    ["a file in a new folder's place", { b: "mine\n" }, create("b/c"), /\bb\b/],
    [
      "an ignored folder in a new file's place",
      { ".gitignore": "b/", "b/mine": "" },
      create("b"),
      /b\/mine/,
    ],
    [
      "an ignored file in a new folder's place",
      { ".gitignore": "b", b: "" },
      create("b/c"),
      /\bb\b/,
    ],
    ["a file that cannot be written", {}, create("b".repeat(300)), /too long/],
    ["a path into .git", {}, create(".git/hooks/pre-commit"), /invalid path/],
    ["a path out of the project", {}, create("../escaped"), /invalid path/],
  ])("changes nothing for %s", async ([, files, rest, message]) => {
    const project = makeFolder({ a: "old\n", ...files });
    const before = contents(project);
    await expect(applyPatch(project, edit("a") + rest, fresh)).rejects.toThrow(message);
    expect(contents(project)).toEqual(before);
  });

  it("writes through no link", async () => {
    const [project, outside] = [makeFolder(), makeFolder({ a: "old\n" })];
    symlinkSync(outside, join(project, "link"));
    for (const patch of [edit("link/a"), create("link/b")]) {
      await expect(applyPatch(project, patch, fresh)).rejects.toThrow("link");
    }
    expect(contents(outside)).toEqual({ a: "old\n" });
  });

  it("keeps who may read and write a file", async () => {
    const project = makeFolder({ secret: "old\n", shared: "old\n", script: "" });
    const modes = { secret: 0o600, shared: 0o664, script: 0o640 };
    for (const [name, mode] of Object.entries(modes)) chmodSync(join(project, name), mode);
    const makeExecutable = "diff --git a/script b/script\nold mode 100644\nnew mode 100755\n";
    await applyPatch(project, edit("secret") + edit("shared") + makeExecutable, fresh);

    const modeOf = (name) => statSync(join(project, name)).mode & 0o777;
    expect(Object.keys(modes).map(modeOf)).toEqual([0o600, 0o664, 0o750]);
  });

  it("checks without writing", async () => {
    const project = makeFolder({ a: "old\n" });
    await checkPatch(project, edit("a"));
    await expect(checkPatch(project, create("a"))).rejects.toThrow("conflicts");
    expect(read(project, "a")).toBe("old\n");
  });

  it("applies once, wherever a crash cut the first attempt off", async () => {
    // This patch would apply a second time too.
    const patch = change("a", "@@ -1,2 +1,3 @@\n x\n+x\n x\n");
    const project = makeFolder({ a: "x\nx\n" });
    let earlier: unknown;
    const crash = async (plan) => {
      earlier = plan;
      throw new Error("Crash");
    };
    await expect(applyPatch(project, patch, { save: crash })).rejects.toThrow("Crash");
    expect(read(project, "a")).toBe("x\nx\n");

    for (const _replay of [1, 2]) await applyPatch(project, patch, { ...fresh, earlier });
    expect(read(project, "a")).toBe("x\nx\nx\n");

    writeFiles(project, { a: "x\nx\nx\nmine\n" });
    await expect(applyPatch(project, patch, { ...fresh, earlier })).rejects.toThrow(
      "changed since",
    );
    expect(read(project, "a")).toBe("x\nx\nx\nmine\n");
  });
});
