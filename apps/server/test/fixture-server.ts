import { startServer } from "@sidework/testing";

const graph = "./apps/server/test/graphs.ts:graph";

/** `pnpm start` with a small graph under two names, and none of Sidework's own graphs. */
export const startFixtureServer = (env, graphs = { supervisor: graph, task: graph }) =>
  startServer({ kind: "start", env, config: { graphs, auth: undefined, http: undefined } });

export const say = (content) => ({ input: { messages: [{ type: "human", content }] } });

export const texts = (values) => values.messages.map(({ content }) => content);
