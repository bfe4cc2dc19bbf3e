import { multiUser } from "@sidework/auth/env";
import { demoMode } from "@sidework/models/demo";
import { Hono } from "hono";
import { serveConsole } from "./serve-console.ts";

/** The deployment's own routes: `http.app` in langgraph.json. */
export const app = new Hono().route("/", serveConsole({ demo: demoMode, multiUser }));
