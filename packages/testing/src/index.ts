export { baseEnv, isCi, serverKind } from "./env.ts";
export type { ModelRequest } from "./model-request.ts";
export { call, type Reply, type Script, type ScriptedModel, startModel } from "./start-model.ts";
export { freePort, repoRoot, startServer, type TestServer } from "./start-server.ts";
export { TEST_SECRET, tokenFor } from "./users.ts";
