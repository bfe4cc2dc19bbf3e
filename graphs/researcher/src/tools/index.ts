/** The tools and what they stand on, with no model and no settings: for other graphs and timing. */
export { type Documents, openDocuments } from "../documents/open-documents.ts";
export { openPages, type Pages } from "../web/open-pages.ts";
export { type SearchEngine, searxng, tavily, wikipedia } from "../web/search-engines.ts";
export { readDocument } from "./read-document.ts";
export { readPage } from "./read-page.ts";
export { searchDocuments } from "./search-documents.ts";
export { webSearch } from "./web-search.ts";
