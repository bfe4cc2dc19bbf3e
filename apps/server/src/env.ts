import { fields, readSettings } from "@sidework/settings";
import { z } from "zod";

export const env = readSettings(z.object({ TASK_SLOTS: fields.count(256) }), process.env);
