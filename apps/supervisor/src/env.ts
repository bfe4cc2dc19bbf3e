import { fields, readSettings } from "@sidework/settings";
import { z } from "zod";

export const env = readSettings(
  z.object({
    SUPERVISOR_APPROVALS: fields.list.transform((names) =>
      names.length > 0 ? Object.fromEntries(names.map((name) => [name, true])) : undefined,
    ),
  }),
  process.env,
);
