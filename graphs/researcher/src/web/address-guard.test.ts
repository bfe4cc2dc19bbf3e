import { expect, it } from "vitest";
import { assertPublic, classifyAddress, isAllowed } from "./address-guard.ts";

// These functions only look at text: nothing here opens a socket.

it.each([
  ...["0.0.0.0", "10.1.2.3", "100.64.0.1", "127.8.8.8", "169.254.1.1", "172.31.0.1"],
  ...["192.168.0.1", "192.0.0.8", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"],
  ...["::", "::1", "::ffff:10.0.0.1", "::a00:1", "64:ff9b::a00:1", "2002:a00:1::", "2001::1"],
  ...["fc00::1", "fd12::1", "fe80::1%eth0", "fec0::1", "ff02::1"],
])("%s is not public", (address) => {
  expect(classifyAddress(address)).not.toBe("public");
});

it.each(["93.184.215.14", "172.32.0.1", "2606:4700::1", "::ffff:93.184.215.14"])(
  "%s is public",
  (address) => expect(classifyAddress(address)).toBe("public"),
);

it("refuses a name if any one of its addresses is private", () => {
  expect(() => assertPublic("a.test", ["93.184.215.14"])).not.toThrow();
  expect(() => assertPublic("a.test", ["93.184.215.14", "10.0.0.1"])).toThrow("(private)");
});

it.each([
  ["wiki.test", "https://wiki.test:8443/", true],
  ["wiki.test:80", "http://wiki.test/", true],
  ["wiki.test:80", "https://wiki.test/", false],
  ["wiki.test:8080", "http://wiki.test:8081/", false],
  ["wiki.test", "http://wiki.test@other.test/", false],
  ["[::1]", "http://[::1]:3000/", true],
])("the entry %s and %s: %s", (entry, url, allowed) => {
  expect(isAllowed(new URL(url), [entry])).toBe(allowed);
});
