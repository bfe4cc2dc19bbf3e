import { hostEnv } from "../env.ts";
import { GIT_ENV } from "../project/git.ts";
import { BASH, type Jail, type Layout } from "./jail.ts";

/** The environment of a command that sees every folder by its real path. */
export function inPlaceEnv({ dir, dependencies, PATH }: Layout): Record<string, string> {
  const root = `${dir}/project`;
  return {
    ...GIT_ENV,
    PATH,
    HOME: `${dir}/home`,
    TMPDIR: `${dir}/tmp`,
    RECORD: `${dir}/record`,
    // An editable install points at the user's checkout, so the copy has to come first.
    ...(dependencies.some((folder) => folder.endsWith("venv")) && {
      PYTHONPATH: `${root}/src:${root}`,
    }),
  };
}

export const unconfined = (why: string): Jail => ({
  name: "none",
  unconfined: why,
  root: ({ dir }) => `${dir}/project`,
  launch: async (script, layout) => ({
    argv: [...BASH, script],
    cwd: `${layout.dir}/project`,
    env: inPlaceEnv({ ...layout, PATH: `${hostEnv.PATH}:${layout.PATH}` }),
  }),
});
