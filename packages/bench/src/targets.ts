import { type startServer, TEST_SECRET } from "@sidework/testing";

export type Target = NonNullable<Parameters<typeof startServer>[0]>;

const STOCK_GRAPHS = ["supervisor", "researcher", "coder"].map((id) => [
  id,
  `./packages/bench/src/stock.ts:${id}`,
]);

const stock = (workers: number): Target => ({
  kind: "dev",
  config: { graphs: Object.fromEntries(STOCK_GRAPHS), auth: undefined, http: undefined },
  args: ["--n-jobs-per-worker", `${workers}`],
});

/** The servers under test. Every setting that is not named here has its default. */
export const TARGETS = {
  stock: stock(10),
  "stock-256": stock(256),
  dev: { kind: "dev" },
  start: { kind: "start", env: { AUTH_JWT_SECRET: TEST_SECRET } },
} satisfies Record<string, Target>;

export type TargetName = keyof typeof TARGETS;
