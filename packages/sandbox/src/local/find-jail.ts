import { mkdir, mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hostEnv } from "../env.ts";
import { CHORE, runProcess, succeeded } from "../run-process.ts";
import { bubblewrap } from "./bubblewrap.ts";
import type { Jail } from "./jail.ts";
import { seatbelt } from "./seatbelt.ts";
import { unconfined } from "./unconfined.ts";

export async function makeFolders(dir: string): Promise<void> {
  for (const name of ["project", "home", "tmp", "record"]) {
    await mkdir(join(dir, name), { recursive: true, mode: 0o700 });
  }
}

/** Tries this system's sandbox with a real command: it can be installed and yet forbidden to run. */
export async function findJail(PATH = hostEnv.PATH): Promise<Jail> {
  const jail = process.platform === "darwin" ? seatbelt : bubblewrap;
  const dir = await realpath(await mkdtemp(join(tmpdir(), "sidework-probe-")));
  try {
    await makeFolders(dir);
    const lists = { dependencies: [], readPaths: [], privatePaths: [], allowedDomains: [] };
    const launch = await jail.launch("true", { dir, PATH, ...lists }, false);
    const result = await runProcess(launch, CHORE);
    if (jail === bubblewrap && result.exitCode === 127) {
      return unconfined('bubblewrap is missing; install it with "sudo apt install bubblewrap"');
    }
    succeeded(result);
    return jail;
  } catch (error) {
    const [cause] = (error as Error).message.split("\n");
    return unconfined(`${jail.name} cannot run here (${cause}); docs/coder.md has the remedies`);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}
