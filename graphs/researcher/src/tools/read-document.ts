import { type StructuredTool, tool } from "@langchain/core/tools";
import { z } from "zod";
import type { Documents } from "../documents/open-documents.ts";
import { reasonOf } from "../text/reason-of.ts";
import { partField, showExcerpts } from "./excerpts.ts";
import { NO_DOCUMENTS, showFindings } from "./show-findings.ts";

export const readDocument = (documents: Documents | undefined): StructuredTool =>
  tool(
    async ({ path, part }) => {
      if (!documents) return showExcerpts([], [NO_DOCUMENTS]);
      const findings = await documents.read(path, part).catch((cause) => {
        throw new Error(`Cannot read ${path}: ${reasonOf(cause)}.`, { cause });
      });
      return showFindings(findings);
    },
    {
      name: "read_document",
      description: "Read one of the user's documents, when a passage of it is not enough.",
      schema: z.object({
        path: z.string().describe("The source that search_documents gave."),
        part: partField,
      }),
      responseFormat: "content_and_artifact",
    },
  );
