import rehypeHighlight from "rehype-highlight";

// Made once, as it compiles every grammar that it meets.
const transform = rehypeHighlight();

/** A rehype plugin. The grammars are large, so import this file only for a text with code. */
export const highlight = (): typeof transform => transform;
