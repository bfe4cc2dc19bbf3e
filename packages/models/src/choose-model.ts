import { runtime } from "@sidework/settings";
import { env } from "./env.ts";

const CHOSEN_BY = ["DEEPAGENTS_MODEL", "SUPERVISOR_MODEL", "OPENAI_API_KEY", "OPENAI_BASE_URL"];

export const demoMode: boolean =
  env.DEEPAGENTS_MODEL === "demo" ||
  (runtime.kind !== "deployment" && !CHOSEN_BY.some((name) => env[name]));

export const modelFor = (role: string): string =>
  env[`${role.toUpperCase()}_MODEL`] ?? env.DEEPAGENTS_MODEL ?? "openai:gpt-5.5";

export const describeModels = (roles: string[]): string =>
  [...new Set(roles.map(modelFor))].join(", ");
