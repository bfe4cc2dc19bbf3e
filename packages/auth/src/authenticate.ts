import { runtime } from "@sidework/settings";
import { checkSize } from "./check-size.ts";
import { LOCAL_USER } from "./client.ts";
import { missingSetting, multiUser } from "./env.ts";
import { isLoopback } from "./is-loopback.ts";
import { refuse } from "./refuse.ts";
import { type Caller, KeysUnavailable, verifyToken } from "./tokens.ts";

const STUDIO_ORIGIN = /^https:\/\/(eu\.)?smith\.langchain\.com$/;

/** The console's redirect and the health check, which touch no data. */
const OPEN_PATHS = ["/", "/ok"];

/** The server attaches a listener to these without asking whose thread it is. */
const UNGUARDED_PATHS = /^\/threads\/[^/]*\/(commands|stream\/events)/;

/** Says who is calling, or refuses the request. */
export async function authenticate(request: Request): Promise<Caller> {
  const caller = await identify(request);
  // Second, so that no stranger's body is ever held in memory.
  await checkSize(request);
  return caller;
}

async function identify(request: Request): Promise<Caller & { is_authenticated?: boolean }> {
  const problem = missingSetting();
  if (problem) refuse(403, problem);

  const url = new URL(request.url);
  const path = routedPath(url);
  if (path.startsWith("/internal/")) refuse(403, "Sidework does not serve /internal routes.");

  if (!multiUser) return { identity: localUser(request, url), permissions: [] };
  if (["GET", "HEAD"].includes(request.method) && OPEN_PATHS.includes(path)) {
    return { identity: "anonymous", permissions: [], is_authenticated: false };
  }
  const caller = await bearer(request);
  if (UNGUARDED_PATHS.test(path)) {
    refuse(403, "This route is off on a shared server. Use /threads/{id}/runs/stream.");
  }
  return caller;
}

/** The path as the router sees it: `/%69nternal` is `/internal`. */
function routedPath(url: URL): string {
  try {
    return decodeURI(url.pathname);
  } catch {
    return refuse(400, "The path has a malformed % escape.");
  }
}

/** Any web page can send requests to localhost, and can point its own domain there. */
function localUser({ headers }: Request, url: URL): string {
  const host = headers.get("host") ?? url.host;
  if (!isLoopback(host)) {
    refuse(403, "Open Sidework at localhost, or set AUTH_JWT_SECRET or AUTH_JWKS_URL to share it.");
  }
  const origin = headers.get("origin");
  const isStudio = runtime.kind === "dev" && STUDIO_ORIGIN.test(origin ?? "");
  if (origin && origin !== `http://${host}` && !isStudio) {
    refuse(
      403,
      "Other sites may not call this server unless AUTH_JWT_SECRET or AUTH_JWKS_URL is set.",
    );
  }
  return LOCAL_USER;
}

async function bearer({ headers }: Request): Promise<Caller> {
  const token = headers.get("authorization")?.match(/^Bearer +(\S+)$/i)?.[1];
  if (!token) refuse(401, 'This server needs a token. Send "Authorization: Bearer <token>".');
  return verifyToken(token).catch((error: Error) =>
    error instanceof KeysUnavailable
      ? refuse(503, error.message)
      : refuse(401, `The token is not valid: ${error.message}.`),
  );
}
