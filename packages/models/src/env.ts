import { fields, readSettings } from "@sidework/settings";
import { z } from "zod";

/** Loose, as a role's variable and a provider's key have names that only the caller knows. */
export const env = readSettings(
  z.object({ OPENAI_BASE_URL: fields.httpUrl.optional() }).catchall(z.string().optional()),
  process.env,
);
