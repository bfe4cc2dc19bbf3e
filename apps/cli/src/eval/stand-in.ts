/** Takes the place of the researcher and the coder, so that a scenario decides when and how they end. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { SimpleChatModel } from "@langchain/core/language_models/chat_models";
import { dataDir } from "@sidework/settings";
import { currentTask, defineSubagent, saveDeliverable } from "@sidework/tasks";
import { resultFile } from "./result-file.ts";

class WaitingModel extends SimpleChatModel {
  _llmType(): string {
    return "stand-in";
  }

  override bindTools(): this {
    return this;
  }

  async _call(_messages: unknown, { signal }: this["ParsedCallOptions"]): Promise<string> {
    const file = resultFile(dataDir, currentTask().taskId);
    while (!existsSync(file)) await setTimeout(100, undefined, { signal });
    const result = await readFile(file, "utf8");
    await saveDeliverable("report.md", result);
    return result;
  }
}

export const graph = defineSubagent({ model: new WaitingModel({}) });
