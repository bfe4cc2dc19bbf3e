import * as z from "zod/mini";

const args = z.record(z.string(), z.unknown());

/** The interrupt of LangChain's human-in-the-loop middleware. */
const approvalSchema = z.object({
  actionRequests: z
    .array(z.object({ name: z.string(), args, description: z.optional(z.string()) }))
    .check(z.minLength(1)),
  reviewConfigs: z.array(
    z.object({ actionName: z.string(), allowedDecisions: z.array(z.string()) }),
  ),
});

export interface ProposedAction {
  /** Its place in the request, which is also its decision's place in the answer. */
  index: number;
  name: string;
  args: Record<string, unknown>;
  description?: string;
  allowed: string[];
}

export type Decision =
  | { type: "approve" }
  | { type: "edit"; editedAction: { name: string; args: Record<string, unknown> } }
  | { type: "reject" | "respond"; message?: string };

/** The actions that an interrupt asks to approve, or nothing if it is no approval. */
export function parseApproval(value: unknown): ProposedAction[] | undefined {
  const { data } = approvalSchema.safeParse(value);
  return data?.actionRequests.map(({ description, ...action }, index) => ({
    ...action,
    index,
    // The middleware's default description only repeats the name and the arguments.
    description: description?.startsWith("Tool execution requires") ? undefined : description,
    allowed: data.reviewConfigs.find((c) => c.actionName === action.name)?.allowedDecisions ?? [],
  }));
}
