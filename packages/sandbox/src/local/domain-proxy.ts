import { once } from "node:events";
import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const sockets = new Map<string, Promise<string>>();

/** The Unix socket of an HTTP proxy, in this process, that connects to `allowedDomains` only. */
export function domainProxy(allowedDomains: string[]): Promise<string> {
  const socket = sockets.get(allowedDomains.join()) ?? listen(allowedDomains);
  sockets.set(allowedDomains.join(), socket);
  return socket;
}

// The library's public way in starts a socat on the host, which would outlive a killed server.
async function listen(allowedDomains: string[]): Promise<string> {
  const [proxy, patterns, guard] = await Promise.all([
    import("@anthropic-ai/sandbox-runtime/dist/sandbox/http-proxy.js"),
    import("@anthropic-ai/sandbox-runtime/dist/sandbox/domain-pattern.js"),
    import("@anthropic-ai/sandbox-runtime/dist/sandbox/resolved-address-guard.js"),
  ]);
  // An allowed name must not resolve to this machine or to a cloud's metadata service.
  const addresses = guard.createResolvedAddressGuard({ allowedDomains });
  const server = proxy.createHttpProxyServer({
    filter: (port, host) =>
      allowedDomains.some((domain) => patterns.matchesDomainPatternWithPort(host, port, domain)),
    lookupFor: (port) => addresses.lookupFor(port),
  });
  const folder = await mkdtemp(join(tmpdir(), "sidework-proxy-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const socket = join(folder, "socket");
  await once(server.listen(socket).unref(), "listening");
  return socket;
}
