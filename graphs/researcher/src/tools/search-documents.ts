import { type StructuredTool, tool } from "@langchain/core/tools";
import { z } from "zod";
import type { Documents } from "../documents/open-documents.ts";
import { showExcerpts } from "./excerpts.ts";
import { NO_DOCUMENTS, showFindings } from "./show-findings.ts";

export const searchDocuments = (documents: Documents | undefined): StructuredTool =>
  tool(
    async ({ query }) =>
      documents ? showFindings(await documents.search(query)) : showExcerpts([], [NO_DOCUMENTS]),
    {
      name: "search_documents",
      description: "Search the user's own documents. Returns the best passages, ready to cite.",
      schema: z.object({
        query: z.string().min(1).max(1000).describe("Words that the passage or file name has."),
      }),
      responseFormat: "content_and_artifact",
    },
  );
