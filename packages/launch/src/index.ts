export { type Config, loadConfig, repoRoot } from "./config.ts";
export { type Launch, prepareLaunch } from "./prepare-launch.ts";
