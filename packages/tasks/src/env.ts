import { fields, readSettings } from "@sidework/settings";
import { z } from "zod";

export const env = readSettings(
  z.object({
    TASK_TIMEOUT_SECONDS: fields.count(1800),
    TASK_TOKEN_BUDGET: fields.count(2_000_000),
    TASKS_PER_CONVERSATION: fields.count(50),
    UNATTENDED_SENDS: fields.count(25),
  }),
  process.env,
);

/** The values that must never show in a failure's cause. */
export const secrets: string[] = Object.entries(process.env).flatMap(([name, value]) =>
  value && /(KEY|TOKEN|SECRET|PASSWORD)$/i.test(name) ? [value] : [],
);
