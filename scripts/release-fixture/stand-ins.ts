// The outside services that a release talks to, on loopback.
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const CLIENT = { OIDC_CLIENT_ID: "pitstop", OIDC_CLIENT_SECRET: "the client's secret" };

export interface StandIn {
  /** The settings that point a release at it. */
  settings: NodeJS.ProcessEnv;
  close(): void;
}

async function serveJson(
  answer: (origin: string, body: string) => object,
): Promise<{ origin: string; close(): void }> {
  const server = createServer(async (request, response) =>
    response
      .setHeader("content-type", "application/json")
      .end(JSON.stringify(answer(origin, await text(request)))),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  const origin: string = `http://127.0.0.1:${typeof address === "object" && address?.port}`;
  return { origin, close: () => server.close() };
}

export async function startVpic(): Promise<StandIn> {
  const Results = ["MX-5", "RX-7"].map((Model_Name) => ({ Make_Name: "Mazda", Model_Name }));
  const { origin, close } = await serveJson(() => ({ Results }));
  return { settings: { VPIC_URL: `${origin}/api/` }, close };
}

function signToken(claims: object): string {
  const signed = [{ alg: "HS256" }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${signed}.${createHmac("sha256", CLIENT.OIDC_CLIENT_SECRET).update(signed).digest("base64url")}`;
}

/** An OpenID Connect provider with no login page: an authorization code is the person's claims, as JSON. */
export async function startProvider(now: () => number): Promise<StandIn> {
  const { origin, close } = await serveJson((issuer, body) => {
    const code = new URLSearchParams(body).get("code");
    if (!code)
      return {
        issuer,
        authorization_endpoint: `${issuer}/authorize`,
        token_endpoint: `${issuer}/token`,
        id_token_signing_alg_values_supported: ["HS256"],
      };
    const iat = Math.floor(now() / 1000);
    const claims = { iss: issuer, aud: CLIENT.OIDC_CLIENT_ID, iat, auth_time: iat, exp: iat + 600 };
    return {
      token_type: "Bearer",
      access_token: "unused",
      id_token: signToken({ ...claims, ...JSON.parse(code) }),
    };
  });
  return { settings: { ...CLIENT, OIDC_ISSUER: origin }, close };
}
