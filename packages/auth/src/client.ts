/** What a client needs to read its own records. The console imports this file, so it stays free of Node. */
import { sha256 } from "@langchain/core/utils/hash";
import { decodeJwt } from "jose/jwt/decode";

/** The one user of a server that has no auth setting. */
export const LOCAL_USER = "local";

/**
 * The label that the caller's store namespaces start with: `userLabel` of the token's user.
 * `pnpm start` and `pnpm dev` add it where it is missing. A deployment cannot, and refuses.
 */
export const ownLabel = (token?: string | null): string =>
  sha256(token ? `${decodeJwt(token).sub}` : LOCAL_USER).slice(0, 32);
