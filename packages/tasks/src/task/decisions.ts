import { z } from "zod";

const approvalSchema = z.object({
  actionRequests: z.array(z.object({ name: z.string() })),
  reviewConfigs: z.array(
    z.object({ actionName: z.string(), allowedDecisions: z.array(z.string()) }),
  ),
});

const editSchema = z.object({ name: z.string(), args: z.record(z.string(), z.unknown()) });
const answerSchema = z.object({
  decisions: z.array(
    z
      .object({
        type: z.string(),
        message: z.string().nullish(),
        editedAction: editSchema.optional(),
      })
      .refine(({ type, editedAction }) => type !== "edit" || editedAction),
  ),
});

/** What is wrong with this answer to an approval. Taken in, it would fail the run and lose the request. */
export function faultOfDecisions(request: unknown, answer: unknown): string | undefined {
  const { data: approval } = approvalSchema.safeParse(request);
  if (!approval) return undefined;
  const allowed = approval.actionRequests.map(
    ({ name }) =>
      approval.reviewConfigs.find(({ actionName }) => actionName === name)?.allowedDecisions ?? [],
  );
  const decisions = answerSchema.safeParse(answer).data?.decisions ?? [];
  const fits =
    decisions.length === allowed.length &&
    decisions.every(({ type }, index) => allowed[index]?.includes(type));
  const shape = allowed.map((types) => `{ type: ${types.join(" | ")} }`).join(", ");
  return fits ? undefined : `Answer this approval with { decisions: [${shape}] }.`;
}
