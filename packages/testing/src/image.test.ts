import { execFile, fork } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { promisify } from "node:util";
import dockerignore from "@balena/dockerignore";
import { afterAll, beforeAll, expect, it } from "vitest";
import { baseEnv, call, freePort, repoRoot, startModel, TEST_SECRET } from "./index.ts";

const run = promisify(execFile);
const image = await mkdtemp(join(tmpdir(), "sidework-image-"));
afterAll(() => rm(image, { recursive: true, force: true }));

const ignored = dockerignore().add(await readFile(join(repoRoot, ".dockerignore"), "utf8"));
const production = { ...baseEnv, NODE_ENV: "production" };
let dockerfile = "";

// The Dockerfile's steps, without Docker.
beforeAll(async () => {
  const options = { cwd: repoRoot, env: baseEnv };
  dockerfile = (await run("pnpm", ["--silent", "langgraph", "dockerfile", "-"], options)).stdout;

  const filter = (path) => path === repoRoot || !ignored.ignores(relative(repoRoot, path));
  await cp(repoRoot, image, { recursive: true, filter });

  // From the packages that this checkout's own install left in pnpm's store.
  const install = dockerfile.match(/^RUN pnpm (.*)$/m)[1].split(" ");
  await run("pnpm", [...install, "--offline"], {
    cwd: image,
    env: { ...process.env, ...production },
  });
});

async function boot(settings, { onTestFinished }) {
  const lines = [...dockerfile.matchAll(/^ENV (\w+)='(.*)'$/gm)];
  const imageEnv = Object.fromEntries(lines.map(([, name, value]) => [name, value]));
  const port = await freePort();
  const server = fork(join(image, "packages/testing/test/boot-image.ts"), {
    cwd: image,
    execArgv: ["--import", import.meta.resolve("tsx")],
    env: { ...production, ...imageEnv, ...settings, PORT: port },
    silent: true,
  });
  let log = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (data) => (log += data));
  const closed = once(server, "close");
  onTestFinished(() => server.kill("SIGKILL") && closed);
  const [outcome] = await Promise.race([once(server, "message"), closed]);
  expect(outcome, log).toBe("ready");
  return `http://127.0.0.1:${port}`;
}

it("builds on Node 24 from the lockfile, without secrets or local data", () => {
  expect(dockerfile).toMatch(/^FROM langchain\/langgraphjs-api:24$/m);
  expect(dockerfile).toMatch(/^RUN pnpm i --frozen-lockfile$/m);
  const local = [
    ".env",
    ".env.production",
    "apps/cli/.env",
    ".sidework/db",
    ".langgraph_api/a.json",
  ];
  expect(ignored.filter(local)).toEqual([]);
});

it.concurrent("refuses to serve without an auth setting", async (test) => {
  const url = await boot({ LANGSERVE_GRAPHS: "{}" }, test);
  const response = await fetch(`${url}/threads`, { method: "POST" });
  expect([response.status, await response.text()]).toEqual([
    403,
    expect.stringContaining("AUTH_JWT_SECRET"),
  ]);
});

// A fresh image has no tsx cache and no built console.
it.concurrent("passes pnpm smoke", { timeout: 180_000 }, async (test) => {
  const model = await startModel(({ last }) =>
    last.content.startsWith("Ask the general-purpose")
      ? call("start_async_task", { agentName: "general-purpose", description: "Say ready." })
      : "Ready.",
  );
  test.onTestFinished(model.close);
  const secret = { AUTH_JWT_SECRET: TEST_SECRET };
  const url = await boot({ ...model.env, ...secret }, test);
  const smoke = (...args) =>
    run(process.execPath, [join(repoRoot, "apps/cli/src/smoke.ts"), ...args], {
      env: { ...baseEnv, ...secret },
    });

  const { stdout } = await smoke(`${url}/ui/`);
  expect(stdout.match(/^ok /gm)).toHaveLength(7);
  await expect(smoke(url, "--token", "nonsense")).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^FAIL .*401.*not valid/),
  });
});
