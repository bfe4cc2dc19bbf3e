/** `pnpm dev`: the unmodified `langgraph dev`, with enough workers. */
process.argv.splice(2, 0, "dev", "--host", "127.0.0.1", "--n-jobs-per-worker", "256");
// @ts-expect-error The CLI's entry point ships no types.
await import("../node_modules/@langchain/langgraph-cli/dist/cli/cli.mjs");
