import { createHmac } from "node:crypto";

/** Give it to a server as AUTH_JWT_SECRET to turn multi-user mode on. */
export const TEST_SECRET = "a-secret-that-only-tests-know-0123456789";

const encode = (part: object): string => Buffer.from(JSON.stringify(part)).toString("base64url");

/** An HS256 token that is good for an hour. Made by hand, so that tests do not lean on the code they test. */
export function tokenFor(user: string, claims: object = {}, secret: string = TEST_SECRET): string {
  const exp = Math.floor(Date.now() / 1000) + 3600;
  const body = `${encode({ alg: "HS256" })}.${encode({ sub: user, exp, ...claims })}`;
  return `${body}.${createHmac("sha256", secret).update(body).digest("base64url")}`;
}
