import { userLabel } from "@sidework/tasks/access";
import { TEST_SECRET, tokenFor } from "@sidework/testing";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { startIdentityProvider } from "../test/identity-provider.ts";
import { ownLabel } from "./client.ts";

const HERE = "http://127.0.0.1:2024";
const START = { SIDEWORK_SERVER: "start", LANGGRAPH_API_URL: HERE };
const DEV = { NODE_ENV: "development", LANGGRAPH_API_URL: HERE };
const SECRET = { AUTH_JWT_SECRET: TEST_SECRET };
const bearer = (token) => ({ authorization: `Bearer ${token}` });

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** A fresh copy of the package, as one more process would have. */
async function load(settings) {
  vi.resetModules();
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  const { access, auth } = await import("./index.ts");
  const { authenticate, callbacks } = auth["~handlerCache"];
  const who = (headers, url = `${HERE}/threads`) =>
    authenticate(new Request(url, { headers })).then(
      ({ identity }) => identity,
      ({ status, message }) => `${status} ${message}`,
    );
  return { access, who, callbacks };
}

describe("with no auth setting", () => {
  it.for([
    [{}, /^local$/],
    [{ origin: HERE }, /^local$/],
    [{ host: "[::1]:2024" }, /^local$/],
    [{ origin: "https://example.test" }, /^403/],
    [{ origin: "http://127.0.0.1:3000" }, /^403/],
    [{ origin: "null" }, /^403/],
    [{ origin: "https://smith.langchain.com" }, /^403/],
    [{ host: "example.test:2024" }, /^403.*AUTH_JWT_SECRET/],
    [{ host: "localhost.example.test" }, /^403/],
    [{ host: "127.0.0.1.example.test" }, /^403/],
    [{ "content-length": `${26 * 2 ** 20}` }, /^413.*25 MB/],
  ])("answers %j with %s", async ([headers, verdict]) => {
    expect(await (await load(START)).who(headers)).toMatch(verdict);
  });

  it("admits Studio under pnpm dev", async () => {
    const { who } = await load(DEV);
    expect(await who({ origin: "https://smith.langchain.com" })).toBe("local");
    expect(await who({ origin: "https://smith.langchain.com.example.test" })).toMatch(/^403/);
  });

  it("refuses every request of a deployment", async () => {
    expect(await (await load({})).who({})).toMatch(/^403 Set AUTH_JWT_SECRET or AUTH_JWKS_URL/);
  });
});

it.for([
  [{ ...START, LANGGRAPH_API_URL: "http://0.0.0.0:2024" }, /^Set AUTH_JWT_SECRET or AUTH_JWKS_URL/],
  [{ ...DEV, LANGGRAPH_API_URL: "http://:::2024" }, /^Set AUTH_JWT_SECRET or AUTH_JWKS_URL/],
  [{ AUTH_JWT_SECRET: "short" }, /^AUTH_JWT_SECRET must have at least 32/],
  [{ AUTH_JWKS_URL: "http://example.test/keys" }, /^AUTH_JWKS_URL must start with https/],
])("does not start with %j", async ([settings, sentence]) => {
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  await expect(load(settings)).rejects.toThrow(/process.exit/);
  expect(printed.mock.calls).toEqual([[expect.stringMatching(sentence)]]);
});

describe("with a secret", () => {
  const claims = { iss: "team", aud: "sidework" };
  const settings = { ...SECRET, AUTH_JWT_ISSUER: "team", AUTH_JWT_AUDIENCE: "sidework" };
  const token = (changes) => tokenFor("alice", { ...claims, ...changes });
  const unsigned = `${Buffer.from('{"alg":"none"}').toString("base64url")}.${token().split(".")[1]}.`;

  it.for([
    ["a good token", token(), /^alice$/],
    ["another secret", tokenFor("alice", claims, "x".repeat(32)), /^401.*signature/],
    ["no signature", unsigned, /^401/],
    ["an expired token", token({ exp: 1 }), /^401.*expired/],
    ["no expiry", token({ exp: undefined }), /^401.*"exp"/],
    ["no user", token({ sub: "" }), /^401.*"sub"/],
    ["a user that is a filter", token({ sub: {} }), /^401.*"sub"/],
    ["another issuer", token({ iss: "other" }), /^401.*"iss"/],
    ["another audience", token({ aud: "other" }), /^401.*"aud"/],
    ["nonsense", "nonsense", /^401/],
  ])("judges %s", async ([, token, verdict]) => {
    expect(await (await load(settings)).who(bearer(token))).toMatch(verdict);
  });

  it("stops accepting a token that it has seen once that expires", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { who } = await load(SECRET);
    const headers = bearer(tokenFor("alice", { exp: Math.floor(Date.now() / 1000) + 5 }));
    expect(await who(headers)).toBe("alice");
    vi.advanceTimersByTime(6000);
    expect(await who(headers)).toMatch(/^401/);
  });

  it("makes short-lived headers that another process accepts", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const [{ access }, { who }] = [await load(settings), await load(settings)];
    const headers = await access.headersFor("alice");
    expect(Object.keys(headers)).toEqual(["authorization"]);
    expect(await who(headers)).toBe("alice");
    vi.advanceTimersByTime(301_000);
    expect(await who(headers)).toMatch(/^401/);
  });

  it("refuses a store namespace without the user's label on a deployment", async () => {
    const { callbacks } = await load(SECRET);
    const search = (namespace) => () =>
      callbacks["store:search"]({ value: { namespace }, user: { identity: "bob" } });
    for (const namespace of [null, [], ["notes"], [userLabel("alice")]]) {
      expect(search(namespace)).toThrow(userLabel("bob"));
    }
    expect(search([userLabel("bob"), "notes"])).not.toThrow();
  });
});

describe("with an identity provider", () => {
  async function provider() {
    const started = await startIdentityProvider();
    onTestFinished(started.close);
    return started;
  }

  it("accepts its tokens and the server's own, and no others", async () => {
    const [ours, theirs] = [await provider(), await provider()];
    const { who, access } = await load({ ...START, AUTH_JWKS_URL: ours.url });
    expect(await who(bearer(await ours.tokenFor("alice")))).toBe("alice");
    expect(await who(await access.headersFor("bob"), "http://localhost:8123/runs")).toBe("bob");
    expect(await who(bearer(await theirs.tokenFor("alice")))).toMatch(/^401/);
    expect(await who(bearer(tokenFor("alice")))).toMatch(/^401/);
  });

  it("does not blame the token when the keys cannot be read", async () => {
    const gone = await provider();
    gone.close();
    const { who } = await load({ ...START, AUTH_JWKS_URL: gone.url });
    expect(await who(bearer(await gone.tokenFor("alice")))).toMatch(/^503.*AUTH_JWKS_URL/);
  });

  it("asks a deployment for the secret that its processes share", async () => {
    const { url, tokenFor } = await provider();
    const headers = bearer(await tokenFor("alice"));
    expect(await (await load({ AUTH_JWKS_URL: url })).who(headers)).toMatch(
      /^403 Set AUTH_JWT_SECRET/,
    );
    expect(await (await load({ AUTH_JWKS_URL: url, ...SECRET })).who(headers)).toBe("alice");
  });
});

it.for(["alice", "ana.lópez@example.test", "王🙂"])("gives a client the label of %s", (user) => {
  expect(ownLabel(tokenFor(user))).toBe(userLabel(user));
});
