import { readdir, readFile, realpath } from "node:fs/promises";
import { join } from "node:path";
import { AIMessage } from "@langchain/core/messages";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { projectRulesPrompt } from "./prompt.ts";
import type { UseWorkspace } from "./use-workspace.ts";

const MAX_RULES_CHARS = 32_000;

async function readRules(projectDir: string): Promise<string | undefined> {
  const name = (await readdir(projectDir)).find((entry) => /^agents\.md$/i.test(entry));
  const file = name && (await realpath(join(projectDir, name)).catch(() => undefined));
  // It is often a link to another Markdown file. A link to .env must not reach the model.
  if (!file || !/\.md$/i.test(file)) return undefined;

  const { decodeBuffer } = await import("encoding-sniffer");
  const rules = decodeBuffer(await readFile(file), { transportLayerEncodingLabel: "utf-8" });
  const rest = rules.length > MAX_RULES_CHARS ? `\n[Cut short. Read the rest of ${name}.]` : "";
  return rules.slice(0, MAX_RULES_CHARS).replaceAll("\r\n", "\n") + rest;
}

/**
 * Puts the project's AGENTS.md in the prompt. It is read from the project itself, so that the first
 * model call need not wait for the copy, which is made meanwhile.
 */
export const briefing = (use: UseWorkspace, projectDir?: string): AgentMiddleware =>
  createMiddleware({
    name: "briefing",
    async wrapModelCall(request, handler) {
      if (!projectDir) return handler(request);
      const rules = await readRules(projectDir);
      // If this fails, so does the first tool, which tells the model why.
      if (!request.messages.some(AIMessage.isInstance)) use(async () => {}).catch(() => {});
      if (!rules) return handler(request);
      const systemMessage = request.systemMessage.concat(projectRulesPrompt(rules));
      return handler({ ...request, systemMessage });
    },
  });
