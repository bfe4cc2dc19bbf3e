/** The parts of an Agent Server's replies that tasks read. A remote server may send anything. */
import { z } from "zod";

const time = z.coerce.date();

export const messageSchema = z.looseObject({
  id: z.string().nullish(),
  type: z.string().optional(),
  role: z.string().optional(),
  content: z.union([z.string(), z.array(z.looseObject({ type: z.string() }))]).catch(""),
  tool_calls: z.array(z.looseObject({ name: z.string(), args: z.unknown() })).nullish(),
  usage_metadata: z.object({ total_tokens: z.number() }).nullish().catch(null),
  response_metadata: z.record(z.string(), z.unknown()).nullish(),
});
export type Message = z.infer<typeof messageSchema>;

export const runSchema = z.object({
  run_id: z.string().regex(/^[\w-]{1,100}$/),
  thread_id: z.string().optional(),
  status: z.enum(["pending", "running", "success", "error", "timeout", "interrupted"]),
  created_at: time,
  updated_at: time,
  metadata: z.object({ send_keys: z.array(z.string()).optional() }).nullish(),
  kwargs: z
    .object({
      command: z.unknown().optional(),
      input: z
        .object({ messages: z.array(z.looseObject({})) })
        .nullish()
        .catch(null),
    })
    .nullish(),
});
export type Run = z.infer<typeof runSchema>;

const interruptsSchema = z.array(
  z.object({ id: z.string().optional(), value: z.unknown().optional() }),
);
export type Interrupt = z.infer<typeof interruptsSchema>[number];

const valuesSchema = z.object({ messages: z.array(messageSchema).optional() }).nullish();

export const threadSchema = z.object({
  status: z.string(),
  values: valuesSchema,
  interrupts: z.record(z.string(), interruptsSchema).nullish(),
});

export const stateSchema = z.object({
  values: valuesSchema,
  tasks: z
    .array(
      z.object({
        error: z.unknown().optional(),
        result: z.unknown().optional(),
        interrupts: interruptsSchema.nullish(),
      }),
    )
    .default([]),
});
