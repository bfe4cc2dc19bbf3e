import { z } from "zod";

export const serverKind = z
  .enum(["dev", "start", "platform"])
  .default("dev")
  .parse(process.env.TEST_SERVER);

export const isCi: boolean = Boolean(process.env.CI);

/** All that a test server inherits, so that no key or setting of the developer reaches it. */
export const baseEnv = {
  PATH: process.env.PATH,
  HOME: process.env.HOME,
  TMPDIR: process.env.TMPDIR,
  LANGGRAPH_CLI_NO_ANALYTICS: "1",
};
