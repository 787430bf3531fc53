// A real OpenID Connect provider on loopback, whose login page takes any name.
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";
import { createMemoryAdapter } from "oidc-provider/lib/adapters/memory_adapter.js";

const KEY = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
const CLIENT = { client_id: "pitstop", client_secret: "a secret: with+odd/signs" };
const LOGIN_PAGE = `<!doctype html><title>School</title>
<form><label>School account <input name="as"></label><button>Sign in</button></form>`;

/** `people` holds the claims, besides `sub`, by subject. `path` is the end of the issuer. */
export async function startProvider(siteUrl, { people = {}, path = "" } = {}) {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const issuer = `http://127.0.0.1:${port}${path}`;
  const prefix = path.replace(/\/$/, "");
  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [`${siteUrl}/auth/oidc/callback`] }],
    adapter: createMemoryAdapter(),
    jwks: { keys: [KEY] },
    cookies: { keys: ["for tests"] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    interactions: { url: (_context, { uid }) => `${prefix}/login/${uid}` },
    claims: { profile: ["name", "preferred_username"], email: ["email", "email_verified"] },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 7200 },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
  });

  const controls = {
    env: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: CLIENT.client_id, OIDC_CLIENT_SECRET: CLIENT.client_secret },
    /** How many seconds ago a sign-in is said to have happened. */
    loginAge: 0,
    /** Changes the ID token on its way to the site. */
    alterToken: (token) => token,
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
    resume: () => once(server.listen(port, "127.0.0.1"), "listening"),
  };
  provider.use(async (context, next) => {
    await next();
    if (context.body?.id_token) context.body.id_token = controls.alterToken(context.body.id_token);
  });

  async function logIn(request, response) {
    const accountId = new URL(request.url, issuer).searchParams.get("as");
    if (accountId === null) return response.setHeader("content-type", "text/html").end(LOGIN_PAGE);
    if (!accountId) return provider.interactionFinished(request, response, { error: "access_denied" });
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope("openid profile email");
    const login = { accountId, ts: Math.floor(Date.now() / 1000) - controls.loginAge };
    await provider.interactionFinished(request, response, {
      login,
      consent: { grantId: await grant.save() },
    });
  }

  const answer = provider.callback();
  server.on("request", (request, response) => {
    response.setHeader("connection", "close");
    Object.assign(request, { originalUrl: request.url, url: request.url.slice(prefix.length) });
    (request.url.startsWith("/login/") ? logIn : answer)(request, response);
  });
  return controls;
}

export function cookieJar() {
  const cookies = new Map();
  return {
    header: () => ({ cookie: [...cookies].map((pair) => pair.join("=")).join("; ") }),
    keep(lines = []) {
      for (const line of [lines].flat()) {
        const [, name, value] = line.match(/^([^=]+)=([^;]*)/);
        if (value) cookies.set(name, value);
        else cookies.delete(name);
      }
    },
  };
}

/** Signs in at the provider, or cancels for an empty subject. Gives the site's path that it sends the browser to. */
export async function passProvider(start, subject) {
  const jar = cookieJar();
  let url = new URL(start);
  while (url.origin === new URL(start).origin) {
    if (url.pathname.includes("/login/")) url.searchParams.set("as", subject);
    const reply = await fetch(url, { redirect: "manual", headers: jar.header() });
    if (!reply.headers.has("location")) throw new Error(`The provider said: ${await reply.text()}`);
    jar.keep(reply.headers.getSetCookie());
    url = new URL(reply.headers.get("location"), url);
  }
  return url.pathname + url.search;
}
