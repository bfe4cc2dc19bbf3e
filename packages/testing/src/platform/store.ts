import type { BaseStore, Item, Operation } from "@langchain/langgraph";
import { importUpstream } from "./upstream.ts";

/** The Platform's store holds JSON, and a search lists the latest change first. */
export async function imitateStore(): Promise<void> {
  const { store } = await importUpstream("storage/store.mjs");

  async function run(operation: Operation): Promise<unknown> {
    const real: BaseStore = Object.getPrototypeOf(store);
    const sent = JSON.parse(JSON.stringify(operation));
    if (!("namespacePrefix" in operation)) return (await real.batch([sent]))[0];

    const { limit = 10, offset = 0 } = operation;
    const [all] = (await real.batch([{ ...sent, offset: 0, limit: 1e9 }])) as [Item[]];
    return all
      .reverse()
      .sort((a, b) => +b.updatedAt - +a.updatedAt)
      .slice(offset, offset + limit);
  }
  store.batch = (operations: Operation[]) => Promise.all(operations.map(run));
}
