import * as z from "zod/mini";

const lenient = <Schema extends z.ZodMiniType>(schema: Schema) =>
  z.catch(z.optional(schema), undefined);

const messageSchema = z.object({
  type: z.enum(["human", "ai", "tool"]),
  id: z.string(),
  content: z.union([
    z.string(),
    z.array(z.object({ type: lenient(z.string()), text: lenient(z.string()) })),
  ]),
  tool_calls: lenient(
    z.array(z.object({ id: lenient(z.string()), name: z.string(), args: z.unknown() })),
  ),
  tool_call_id: lenient(z.string()),
  status: lenient(z.string()),
  usage_metadata: lenient(z.object({ total_tokens: z.number() })),
  additional_kwargs: lenient(
    z.object({ lc_source: lenient(z.string()), lc_data: z.optional(z.unknown()) }),
  ),
});

export type Message = Omit<z.infer<typeof messageSchema>, "content"> & { text: string };

/** The messages of a list that a person can read, each with its content as text. */
export function parseMessages(list: unknown): Message[] {
  return (Array.isArray(list) ? list : []).flatMap((item, index) => {
    const { data } = messageSchema.safeParse({ ...item, id: item?.id ?? `#${index}` });
    if (!data) return [];
    const { content, ...rest } = data;
    const parts = typeof content === "string" ? [{ type: "text", text: content }] : content;
    const text = parts.map((part) => (part.type === "text" ? (part.text ?? "") : "")).join("");
    return [{ ...rest, text }];
  });
}
