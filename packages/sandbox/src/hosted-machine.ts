import { createHash, randomUUID } from "node:crypto";
import { mkdtemp, readFile, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { LangSmithSandbox } from "deepagents";
import type { Sandbox, SandboxClient } from "langsmith/sandbox";
import type { Machine, MachineOptions, RunOptions, RunResult, Shell } from "./machine.ts";
import { OutputBuffer } from "./output-buffer.ts";
import { GIT_ENV } from "./project/git.ts";
import { CHECK_OUT, importProject } from "./project/import-project.ts";
import { quote } from "./quote.ts";
import { CHORE, MAX_OUTPUT_BYTES, runProcess, succeeded } from "./run-process.ts";

export interface HostedOptions extends MachineOptions {
  /** The name of a snapshot that has bash, git and the project's toolchain. */
  snapshot: string;
  /** Defaults to LangSmith's client, with the key and the address from the environment. */
  client?: Pick<SandboxClient, "getSandbox" | "createSandbox" | "deleteSandbox">;
}

const EXPORTS = Object.entries(GIT_ENV).map((pair) => pair.join("="));

/** The service's output is text without a limit, so input and output travel as files. */
async function run(
  box: LangSmithSandbox,
  base: string,
  script: string,
  { input = "", signal, timeoutMs, keepBytes }: RunOptions,
): Promise<RunResult> {
  signal?.throwIfAborted();
  const io = `${base}/io-${randomUUID()}`;
  const [sent] = await box.uploadFiles([[`${io}.in`, Buffer.from(input)]]);
  if (sent?.error) throw new Error(`Cannot write to the hosted sandbox: ${sent.error}.`);

  // The mark stops a script that has not started yet.
  const kill = `touch ${quote(io)}.stop; kill -9 -- -$(cat ${quote(io)}.pid) 2>/dev/null`;
  const stop = (): void => void box.execute(kill).catch(() => {});
  const seconds = timeoutMs / 1000;
  const inner = `echo $$ > "$0.pid"; [ -e "$0.stop" ] || exec timeout -s KILL ${seconds} bash -c "$1"`;
  const startedAt = Date.now();
  signal?.addEventListener("abort", stop);
  try {
    signal?.throwIfAborted();
    const { exitCode, output } = await box.execute(
      `cd ${quote(base)}/project; export ${EXPORTS.join(" ")} RECORD=${quote(base)}/record
      { setsid -w bash -c ${quote(inner, io, script)} < ${quote(io)}.in; code=$?; ${kill}; exit $code; } |
        head -c ${MAX_OUTPUT_BYTES + 1} > ${quote(io)}.out
      exit \${PIPESTATUS[0]}`,
      { timeout: Math.ceil(seconds) + 30 },
    );
    const late = exitCode === 137 && Date.now() - startedAt >= timeoutMs;
    signal?.throwIfAborted();
    const [file] = await box.downloadFiles([`${io}.out`]);
    if (!file?.content) throw new Error(`Cannot read from the hosted sandbox: ${file?.error}.`);
    const stdout = new OutputBuffer(keepBytes);
    stdout.add(Buffer.from(file.content));
    return {
      stdout: stdout.bytes(),
      stderr: output,
      exitCode: exitCode ?? 137,
      truncated: stdout.truncated,
      stoppedBy: late ? "time" : stdout.totalBytes > MAX_OUTPUT_BYTES ? "output" : undefined,
    };
  } finally {
    signal?.removeEventListener("abort", stop);
    await box.execute(`rm -f ${quote(io)}.*`);
  }
}

/** The record, as an archive. Installed dependencies stay behind: they were built for this machine. */
async function packProject({ projectDir, dataDir }: MachineOptions): Promise<Buffer> {
  const cwd = await mkdtemp(join(tmpdir(), "sidework-upload-"));
  try {
    await importProject({ projectDir, dataDir, record: `${cwd}/record` });
    succeeded(await runProcess({ argv: ["tar", "-czf", "record.tgz", "record"], cwd }, CHORE));
    return await readFile(`${cwd}/record.tgz`);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

/** One LangSmith sandbox for each workspace, found again by its name from any process. */
export function hostedMachine(options: HostedOptions): Machine {
  const { snapshot, allowedDomains, keepDays } = options;
  const nameOf = (name: string): string =>
    `sidework-${createHash("sha256").update(name).digest("hex").slice(0, 32)}`;
  const client = async (): Promise<NonNullable<HostedOptions["client"]>> =>
    options.client ?? new (await import("langsmith/sandbox")).SandboxClient();
  const ifMissing = (error: Error): undefined => {
    if (error.name !== "LangSmithResourceNotFoundError") throw error;
  };

  async function connect(sandbox: Sandbox): Promise<{ shell: Shell; ready: boolean }> {
    const box = new (await import("deepagents")).LangSmithSandbox({ sandbox });
    const { output, exitCode } = await box.execute(
      "mkdir -p ~/sidework/project && cd -P ~/sidework && pwd && test -e ready",
    );
    const base = output.trim();
    const shell: Shell = {
      root: `${base}/project`,
      projectDir: options.projectDir && (await realpath(options.projectDir)),
      run: (script, runOptions) => run(box, base, script, runOptions),
    };
    return { shell, ready: exitCode === 0 };
  }

  async function remove(name: string): Promise<void> {
    await (await client()).deleteSandbox(nameOf(name)).catch(ifMissing);
  }

  return {
    remove,
    describe: async () =>
      `hosted by LangSmith, snapshot "${snapshot}", network: ${allowedDomains.join(", ") || "off"}`,
    async find(name) {
      const sandbox = await (await client()).getSandbox(nameOf(name)).catch(ifMissing);
      const found = sandbox && (await connect(sandbox));
      return found?.ready ? found.shell : undefined;
    },
    async create(name) {
      await remove(name);
      const sandbox = await (await client()).createSandbox({
        name: nameOf(name),
        snapshotName: snapshot,
        deleteAfterStopSeconds: keepDays * 86_400,
        // An empty list would allow everything.
        proxyConfig: { access_control: { allow_list: ["nowhere.invalid", ...allowedDomains] } },
      });
      const { shell } = await connect(sandbox);
      const input = await packProject({ ...options, projectDir: shell.projectDir });
      const script = `tar -xzf - -C .. --no-same-owner || exit\n${CHECK_OUT}\ntouch ../ready`;
      succeeded(await shell.run(script, { ...CHORE, input, trusted: true }));
      return shell;
    },
  };
}
