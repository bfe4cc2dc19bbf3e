import { z } from "zod";
import { path } from "./fields.ts";
import { readSettings } from "./read-settings.ts";

const env = readSettings(
  z.object({
    DATA_DIR: path.prefault(".sidework"),
    // The launchers set these three; users do not.
    NODE_ENV: z.string().optional(),
    LANGGRAPH_API_URL: z.string().optional(),
    SIDEWORK_SERVER: z.string().optional(),
  }),
  process.env,
);

/** Where the database and the workspaces live. */
export const dataDir: string = env.DATA_DIR;

/** `pnpm start`, `langgraph dev`, or anything else, which is taken for a deployment. */
export type Runtime = { kind: "start" | "dev"; listenUrl: string } | { kind: "deployment" };

function detectRuntime(): Runtime {
  // `langgraph dev` leaves out the brackets around an IPv6 address.
  const listenUrl = env.LANGGRAPH_API_URL?.replace(/\/\/([\da-f]*:[\da-f:]*):(?=\d+$)/i, "//[$1]:");
  if (!listenUrl) return { kind: "deployment" };
  if (env.SIDEWORK_SERVER === "start") return { kind: "start", listenUrl };
  const isDev = env.SIDEWORK_SERVER === "dev" || env.NODE_ENV === "development";
  return isDev ? { kind: "dev", listenUrl } : { kind: "deployment" };
}

export const runtime: Runtime = detectRuntime();
