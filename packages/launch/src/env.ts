import { populate } from "dotenv";

/** Adds the variables that the environment lacks. Returns a function that takes them out again. */
export function addDefaults(variables: Record<string, string>): () => void {
  const added = Object.keys(variables).filter((name) => !(name in process.env));
  populate(process.env as Record<string, string>, variables);
  return () => {
    for (const name of added) delete process.env[name];
  };
}

/** Sets what `runtime` in @sidework/settings reads. */
export function setRuntime(kind: "dev" | "start", listenUrl: string): void {
  process.env.LANGGRAPH_API_URL = listenUrl;
  process.env.SIDEWORK_SERVER = kind;
  process.env.LANGGRAPH_CLI_NO_ANALYTICS = "1";
}

export const browserAllowed = (): boolean => process.env.BROWSER !== "none";
