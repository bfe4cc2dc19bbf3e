const server = import.meta.resolve("@langchain/langgraph-api/server");

/** Imports a module of the Agent Server that its exports map leaves out. */
export const importUpstream = (path: string) => import(new URL(path, server).href);
