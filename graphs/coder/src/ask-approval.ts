import { interrupt } from "@langchain/langgraph";
import type { ActionRequest, HITLRequest } from "langchain";
import { z } from "zod";

const answerSchema = z.object({
  decisions: z.tuple([z.object({ type: z.string(), message: z.string().nullish() })]),
});

/**
 * Pauses the run for the user's decision, in LangChain's format. Returns nothing if they approve, and
 * else the reason to give the model. The tool starts again from its top when the run is resumed.
 */
export function askApproval(action: ActionRequest): string | undefined {
  const answer = interrupt<HITLRequest, unknown>({
    actionRequests: [action],
    reviewConfigs: [{ actionName: action.name, allowedDecisions: ["approve", "reject"] }],
  });
  const [decision] = answerSchema.safeParse(answer).data?.decisions ?? [];
  if (decision?.type === "approve") return undefined;
  return decision?.message ? `the user rejected it: ${decision.message}` : "the user rejected it.";
}
