import { getContextVariable } from "@langchain/core/context";
import type { BaseStore, LangGraphRunnableConfig } from "@langchain/langgraph";
import { Client } from "@langchain/langgraph-sdk";
import { type Access, type AuditEvent, recordsNamespace } from "./access.ts";
import type { Team } from "./team.ts";

export interface Deployment {
  team: Team;
  access: Access;
}

/** Whose run this is, and the way back to the server. It stays usable after the run has ended. */
export interface Origin {
  user: string;
  store: BaseStore;
  /** Only the Platform gives an address. Without one, the SDK calls the server in process. */
  apiUrl: string | undefined;
}

/** One operation's view of the deployment, as one user. */
export interface Caller extends Deployment, Origin {
  client: Client;
  /** A client like `client` that sends more headers. */
  clientWith(headers: Record<string, string>): Client;
  namespace(...labels: string[]): string[];
  audit(event: AuditEvent): Promise<void>;
}

export function originOf(config: LangGraphRunnableConfig): Origin {
  if (!config.store) throw new Error("Background tasks need the store of an Agent Server.");
  // A node's store is a wrapper that stops answering when its run ends.
  const { store = config.store } = config.store as { store?: BaseStore };
  return {
    // A server without auth has one user.
    user: config.configurable?.langgraph_auth_user_id ?? "local",
    store,
    apiUrl: getContextVariable<string>("langgraph_api:url"),
  };
}

export async function createCaller(deployment: Deployment, origin: Origin): Promise<Caller> {
  const identity = await deployment.access.headersFor(origin.user);
  const clientWith = (headers: Record<string, string>): Client =>
    new Client({
      apiUrl: origin.apiUrl,
      apiKey: null,
      defaultHeaders: { ...headers, ...identity },
      callerOptions: { maxRetries: 1, maxConcurrency: 16 },
    });
  return {
    ...deployment,
    ...origin,
    client: clientWith({}),
    clientWith,
    namespace: (...labels) => recordsNamespace(origin.user, ...labels),
    audit: (event) => deployment.access.audit(origin.store, origin.user, event),
  };
}

/** Every item under a namespace. */
export async function listItems(
  store: BaseStore,
  namespace: string[],
): ReturnType<BaseStore["search"]> {
  const limit = 500;
  const items = await store.search(namespace, { limit });
  for (let offset = limit; items.length === offset; offset += limit) {
    items.push(...(await store.search(namespace, { limit, offset })));
  }
  return items;
}
