import { startServer } from "@sidework/testing";

const graph = "./apps/server/test/graphs.ts:graph";
const factory = "./apps/server/test/graphs.ts:factory";

/** `pnpm start` with a small graph under three names, and none of Sidework's own graphs. */
export const startFixtureServer = (env, graphs = { supervisor: graph, task: graph, factory }) =>
  startServer({ kind: "start", env, config: { graphs, auth: undefined, http: undefined } });

export const say = (content) => ({ input: { messages: [{ type: "human", content }] } });

export const texts = (values) => values.messages.map(({ content }) => content);
