import { configDefaults, defineConfig } from "vitest/config";

const END_TO_END = "{apps,graphs,packages}/**/*.e2e.test.ts";

// Every end-to-end test runs against each server, and against an imitation of LangGraph Platform.
const servers = ["dev", "start", "platform"];

export default defineConfig({
  test: {
    testTimeout: 60_000,
    maxConcurrency: 12,
    // Much of a test is waiting for its server, so no core needs to stay free.
    maxWorkers: "100%",
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{apps,graphs,packages,docs}/**/*.test.ts"],
          exclude: [...configDefaults.exclude, END_TO_END],
        },
      },
      ...servers.map((name) => ({
        extends: true as const,
        test: { name, include: [END_TO_END], env: { TEST_SERVER: name } },
      })),
    ],
  },
});
