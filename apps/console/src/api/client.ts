import { Client } from "@langchain/langgraph-sdk/client";
import { currentToken, useSession } from "./session.ts";

export const SUPERVISOR = "supervisor";

async function fetchAsUser(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const token = currentToken();
  const headers = new Headers(init?.headers);
  if (token) headers.set("authorization", `Bearer ${token}`);
  const response = await fetch(url, { ...init, headers });
  if (response.status === 401 && token && token === currentToken()) {
    useSession.setState({ token: undefined, refused: true });
  }
  return response;
}

/** It does not retry: readers ask again by themselves, and a write is the user's to repeat. */
export const client = new Client({
  apiUrl: location.origin,
  apiKey: null,
  timeoutMs: 30_000,
  callerOptions: { fetch: fetchAsUser, maxRetries: 0 },
});
