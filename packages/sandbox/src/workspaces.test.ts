import {
  chmodSync,
  existsSync,
  readdirSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  git,
  jail,
  makeFolder,
  makeRepo,
  needSandbox,
  newTask,
  read,
  setUp,
  writeFiles,
} from "../test/projects.ts";
import { createWorkspaces, localMachine } from "./index.ts";

needSandbox();

const filesOf = async ({ run }) =>
  (await run("find . -name .git -prune -o ! -type d -print")).output
    .split("\n")
    .filter(Boolean)
    .map((name) => name.slice(2))
    .sort();

describe.concurrent("the copy", () => {
  it("has uncommitted changes and no ignored files", async () => {
    const project = makeRepo({
      ".gitignore": "dist/\n",
      "a.txt": "old",
      gone: "x",
      "run.sh": "echo ran",
    });
    writeFiles(project, {
      "a.txt": "edited",
      'new "文" file': "",
      ".env": "KEY=1",
      "dist/out": "",
      mine: "",
    });
    writeFiles(project, { ".git/info/exclude": "mine\n" });
    rmSync(join(project, "gone"));
    chmodSync(join(project, "run.sh"), 0o755);
    symlinkSync("a.txt", join(project, "link"));
    const box = setUp(project);

    expect(await filesOf(box)).toEqual([".gitignore", "a.txt", "link", 'new "文" file', "run.sh"]);
    expect((await box.run("cat link; ./run.sh; git status -s")).output).toBe("editedran\n");
    expect(await box.patch()).toBe("");
  });

  it("takes a plain folder, without its secrets or the data folder inside it", async () => {
    const project = makeFolder({
      ".gitignore": "*.log\r\n*.sample\r\n",
      "a.log": "",
      "src/a.js": "",
      "data/db": "",
    });
    writeFiles(project, {
      ".env": "",
      "src/.env.local": "",
      ".env.example": "",
      ".env.sample": "",
    });
    const box = setUp(project, { dataDir: join(project, "data") });

    expect(await filesOf(box)).toEqual([".env.example", ".gitignore", "src/a.js"]);
    expect(existsSync(join(project, ".git"))).toBe(false);
  });

  it("takes a folder of a larger repository, ignored there or not", async () => {
    const repo = makeRepo({ ".gitignore": "*.log\nscratch/\n", "app/a.js": "", "other.js": "" });
    writeFiles(repo, { "app/a.log": "", "scratch/sample/b.js": "" });

    expect(await filesOf(setUp(join(repo, "app")))).toEqual(["a.js"]);
    expect(
      await filesOf(setUp(join(repo, "scratch/sample"), { dataDir: join(repo, "scratch") })),
    ).toEqual(["b.js"]);
  });

  it("leaves out of the patch what is ignored from outside the folder", async () => {
    const repo = makeRepo({
      ".gitignore": "\uFEFFdist/\r\n*.log\r\n!keep.log\r\n/top\r\napps/*/out\r\n**/gen/*.js\r\n",
      "apps/.gitignore": "/web/cache\n/api/kept\n",
      "apps/web/a.js": "",
    });
    writeFiles(repo, { ".git/info/exclude": "mine\n" });
    const { run, patch } = setUp(join(repo, "apps/web"));
    await run("mkdir dist gen; touch dist/a a.log keep.log top out gen/a.js cache kept mine");

    expect((await patch()).match(/(?<=^diff --git a\/)\S+/gm)).toEqual(["keep.log", "kept", "top"]);
  });

  it("takes a repository with no commit yet", async () => {
    const project = makeFolder({ added: "", untracked: "" });
    for (const args of [["init"], ["add", "added"]]) git(project, args);
    expect(await filesOf(setUp(project))).toEqual(["added", "untracked"]);
  });

  it("is refused if the project is the data folder itself", async () => {
    const project = makeFolder({ "sidework.db": "" });
    await expect(setUp(project, { dataDir: project }).run("true")).rejects.toThrow("DATA_DIR");
  });

  it("includes submodules and nested repositories", async () => {
    const project = makeFolder();
    makeRepo({ "a.c": "", ".gitignore": "*.o" }, join(project, "module"));
    makeRepo({ "main.c": "" }, project);
    makeRepo({ "b.c": "" }, join(project, "nested"));
    writeFiles(project, { "module/a.o": "" });

    expect(git(project, ["ls-files", "-s"])).toContain("160000");
    expect(await filesOf(setUp(project))).toEqual([
      "main.c",
      "module/.gitignore",
      "module/a.c",
      "nested/b.c",
    ]);
  });

  it("follows files that became folders, and folders that became files", async () => {
    const project = makeRepo({ one: "", "two/a": "" });
    for (const name of ["one", "two"]) rmSync(join(project, name), { recursive: true });
    writeFiles(project, { "one/a": "", two: "" });

    expect(await filesOf(setUp(project))).toEqual(["one/a", "two"]);
  });

  it("is empty without a project", async () => {
    const box = setUp();
    expect(await filesOf(box)).toEqual([]);
    await box.run("echo hi > a.txt");
    expect(await box.patch()).toContain("+hi");
  });

  it("refuses a project past the limit, and works once that is mended", async () => {
    const project = makeFolder({ "video.mov": "", "a.js": "" });
    truncateSync(join(project, "video.mov"), 2_100_000_000);
    const box = setUp(project);

    await expect(box.run("true")).rejects.toThrow(/Cannot copy the project: .* 2 GB.*\.gitignore/);
    writeFiles(project, { ".gitignore": "*.mov" });
    expect(await filesOf(box)).toEqual([".gitignore", "a.js"]);
  });
});

describe.concurrent("installed dependencies", () => {
  const monorepo = () => {
    const project = makeRepo({
      "package.json": "{}",
      "packages/app/package.json": "{}",
      "packages/app/main.js": 'console.log(require("dep"), require("@mono/lib"))',
      "packages/lib/index.js": 'module.exports = "old"',
    });
    writeFiles(project, {
      "node_modules/dep/index.js": 'module.exports = "outer"',
      "node_modules/helper/index.js": 'module.exports = "helped"',
      "node_modules/@mono/other/index.js": "",
      "packages/app/node_modules/dep/index.js": 'module.exports = "nested " + require("helper")',
    });
    symlinkSync("../../packages/lib", join(project, "node_modules/@mono/lib"));
    return project;
  };

  it("resolve at every depth, and a monorepo's own packages come from the copy", async () => {
    const { run, patch } = setUp(monorepo());
    await run(`echo 'module.exports = "new"' > packages/lib/index.js`);

    expect((await run("node packages/app/main.js")).output).toBe("nested helped new\n");
    expect(await patch()).not.toContain("node_modules");
  });

  it.runIf(jail.name === "bubblewrap")("resolve from the root of a larger repository", async () => {
    const { run } = setUp(join(monorepo(), "packages/app"));
    expect((await run(`node -p 'require("dep")'`)).output).toBe("nested helped\n");
    expect((await run("ls ../..")).output).toBe("node_modules\npackages\n");
  });

  it("are read-only, with room for caches", async () => {
    const project = monorepo();
    const { run } = setUp(project);

    expect((await run("echo x > node_modules/dep/index.js")).exitCode).toBe(1);
    expect((await run("mkdir node_modules/.cache && rm -rf node_modules")).exitCode).toBe(0);
    expect(read(project, "node_modules/dep/index.js")).toContain("outer");
  });
});

describe.concurrent("a workspace's life", () => {
  it("outlasts a restart, and belongs to one task of one user", async () => {
    const box = setUp(makeRepo({ "a.txt": "old" }));
    await box.run("echo new > a.txt");
    const restarted = createWorkspaces(localMachine(box));
    const contentFor = (task) =>
      restarted.use(task, async (it) => `${(await it.script("cat a.txt")).stdout}`);

    expect(await contentFor(box.task)).toBe("new\n");
    expect(await contentFor(newTask())).toBe("old");
    expect(await contentFor({ ...box.task, user: "someone else" })).toBe("old");
    await expect(contentFor({ user: "local", taskId: "../x" })).rejects.toThrow("not a task's id");
  });

  it("takes a time limit of months", async () => {
    expect((await setUp().run("sleep 0.1", { timeoutMs: 9_999_999_000 })).exitCode).toBe(0);
  });

  it("ends when it is removed or has gone unused, and never takes the project along", async () => {
    const project = makeRepo({ "a.txt": "kept" });
    const { workspaces, dataDir } = setUp(project);
    const tasks = { removed: newTask(), old: newTask(), revisited: newTask() };
    const mess = `ln -s "$PWD" self; mkdir -p locked/in; chmod 000 locked`;
    for (const task of Object.values(tasks)) {
      await workspaces.use(task, (it) => it.execute(mess, { timeoutMs: 30_000 }));
    }
    const [user] = readdirSync(join(dataDir, "workspaces"));
    const home = join(dataDir, "workspaces", user);
    for (const { taskId } of [tasks.old, tasks.revisited]) utimesSync(join(home, taskId), 0, 0);

    await workspaces.use(tasks.revisited, async () => {});
    await workspaces.remove(tasks.removed);
    await workspaces.removeExpired();

    expect(readdirSync(home)).toEqual([tasks.revisited.taskId]);
    expect(await workspaces.useIfPresent(tasks.old, async () => "present")).toBeUndefined();
    expect(read(project, "a.txt")).toBe("kept");
    await workspaces.remove(tasks.revisited);
  });
});
