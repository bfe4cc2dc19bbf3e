import { readSettings } from "@sidework/settings";
import { z } from "zod";

const name = z.string().optional();

export const env = readSettings(
  z.object({
    DEEPAGENTS_MODEL: z.string().default("openai:gpt-5.5"),
    SUPERVISOR_MODEL: name,
    RESEARCHER_MODEL: name,
    CODER_MODEL: name,
  }),
  process.env,
);
