import { HTTPException } from "@langchain/langgraph-sdk/auth";

/** Ends the request with `status`, and `message` as the body. */
export function refuse(status: number, message: string): never {
  const headers = status === 401 ? { "www-authenticate": "Bearer" } : undefined;
  throw new HTTPException(status, { message, headers });
}
