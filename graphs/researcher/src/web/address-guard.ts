import type { LookupAddress } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";

export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** "public", or the special range that an IP address is in, such as "loopback" or "private". */
export function classifyAddress(address: string): string {
  const ip = ipaddr.process(address);
  if (ip.range() !== "unicast") return ip.range();
  return ip.kind() === "ipv6" && !ip.match(GLOBAL_IPV6) ? "reserved" : "public";
}

/** Throws unless every one of a host's addresses is public. */
export function assertPublic(hostname: string, addresses: string[]): void {
  const range = addresses.map(classifyAddress).find((found) => found !== "public");
  if (!range) return;
  throw new Error(
    `${hostname} is a private or local address (${range}), which is refused unless the server's ` +
      "ALLOWED_PRIVATE_HOSTS names it",
  );
}

/** Sockets skip the lookup for an address given as a number, so it is checked here. */
export function assertPublicLiteral({ hostname }: URL): void {
  const literal = hostname.replace(/^\[|\]$/g, "");
  if (isIP(literal)) assertPublic(hostname, [literal]);
}

/** An entry with a port allows only that port, and one without allows them all. */
export function isAllowed(url: URL, allowedHosts: string[]): boolean {
  return allowedHosts.some((entry) => {
    const { host } = new URL(`${url.protocol}//${entry}`);
    return host === (/:\d+$/.test(entry) ? url.host : url.hostname);
  });
}

/**
 * A socket's DNS lookup that runs `check` on the answer. The socket connects to the very addresses
 * that were checked, so a name cannot change its answer in between.
 */
export function checkedLookup(resolve: Resolver, check?: typeof assertPublic): LookupFunction {
  return async (hostname, _options, done) => {
    try {
      const answers = await resolve(hostname);
      const addresses = answers.map(({ address }) => address);
      check?.(hostname, addresses);
      done(null, answers);
    } catch (error) {
      done(error as Error, []);
    }
  };
}
