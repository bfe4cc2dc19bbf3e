import { loadModel } from "@sidework/models";
import { demoDocumentsDir } from "@sidework/models/demo";
import { openDocuments } from "./documents/open-documents.ts";
import { env } from "./env.ts";
import { createResearcher } from "./graph.ts";
import { openPages } from "./web/open-pages.ts";
import { chooseEngine } from "./web/search-engines.ts";

const folder = env.DOCUMENTS_DIR ?? demoDocumentsDir();

export const graph = createResearcher({
  model: await loadModel("researcher"),
  engine: chooseEngine(env),
  pages: openPages({ allowedHosts: env.ALLOWED_PRIVATE_HOSTS }),
  documents: folder ? openDocuments(folder) : undefined,
});
