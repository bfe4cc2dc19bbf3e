import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { LangSmithResourceNotFoundError } from "langsmith/sandbox";
import { describe, expect, it } from "vitest";
import { makeFolder, makeRepo, markedSleep, setUp, writeFiles } from "../test/projects.ts";
import { createWorkspaces, hostedMachine } from "./index.ts";

/** Stands in for LangSmith's client. Each "sandbox" is a folder here, and its commands really run. */
function standIn() {
  const sandboxes = new Map();
  const getSandbox = async (name) => {
    if (!sandboxes.has(name)) throw new LangSmithResourceNotFoundError("No such sandbox");
    return sandboxes.get(name);
  };
  const createSandbox = async (options) => {
    const env = { HOME: makeFolder(), PATH: process.env.PATH };
    const run = (command) =>
      new Promise((resolve) =>
        execFile("bash", ["--norc", "-c", command], { env }, (error, stdout, stderr) =>
          resolve({ stdout, stderr, exit_code: error?.code ?? 0 }),
        ),
      );
    sandboxes.set(options.name, { ...options, run, read: readFile, write: writeFile });
    return getSandbox(options.name);
  };
  const deleteSandbox = async (name) => void sandboxes.delete((await getSandbox(name)).name);
  return { sandboxes, getSandbox, createSandbox, deleteSandbox };
}

function hosted(projectDir?) {
  const client = standIn();
  const settings = { snapshot: "node", allowedDomains: ["example.test"], keepDays: 1 };
  const connect = () => hostedMachine({ ...settings, client, projectDir, dataDir: makeFolder() });
  return { ...setUp(projectDir, { machine: connect() }), client, connect };
}

describe.concurrent.runIf(process.platform === "linux")("a hosted workspace", () => {
  it("gets the project, is found again by another process, and is deleted", async () => {
    const project = writeFiles(makeRepo({ "a.txt": "old\n" }), { ".env": "secret" });
    const { run, patch, client, connect, task } = hosted(project);

    expect(await run("ls -A; echo new > a.txt; exit 3")).toMatchObject({
      output: ".git\na.txt\n",
      exitCode: 3,
    });
    expect(await patch()).toContain("-old\n+new\n");
    expect([...client.sandboxes.values()]).toMatchObject([
      {
        snapshotName: "node",
        deleteAfterStopSeconds: 86_400,
        proxyConfig: { access_control: { allow_list: ["nowhere.invalid", "example.test"] } },
      },
    ]);

    const elsewhere = createWorkspaces(connect());
    expect(`${(await elsewhere.use(task, (it) => it.script("cat a.txt"))).stdout}`).toBe("new\n");
    await elsewhere.remove(task);
    expect(client.sandboxes.size).toBe(0);
  });

  it("has the limits of a local one, and a cancel ends its processes", async ({ expect }) => {
    const { run } = hosted();
    const sleep = markedSleep();
    const tree = `${sleep.command} & ${sleep.command}`;

    expect(await run("seq 100000")).toMatchObject({ truncated: true, exitCode: 0 });
    expect(await run(`${sleep.command} &`)).toMatchObject({ exitCode: 0 });
    expect(await run(tree, { timeoutMs: 300 })).toMatchObject({ stoppedBy: "time" });
    const cancel = new AbortController();
    const cancelled = run(tree, { signal: cancel.signal });
    await expect.poll(sleep.running).toBe(2);
    cancel.abort(new Error("Cancelled"));
    await expect(cancelled).rejects.toThrow("Cancelled");
    expect(sleep.running()).toBe(0);
  });
});
