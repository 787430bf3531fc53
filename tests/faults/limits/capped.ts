import { expect } from "vitest";
import { becomeHost } from "../../support/crowd.ts";
import { body, PASSWORD } from "../../support/site.ts";
import { withStore } from "../../support/storage.ts";
import { workplace } from "../../support/workplace.ts";

export const KB = 1024;
export const MB = KB * KB;
/** A request that takes this long hangs. */
const PATIENCE = 60_000;

/** The built server with a heap of 256 MB, and its admin. Each client has an address of its own, as if behind a proxy. */
export async function cappedSite(env) {
  const { storage, start } = workplace();
  const server = await start({ NODE_OPTIONS: "--max-old-space-size=256", TRUST_PROXY: "true", ...env });
  let clients = 0;
  function client(token = undefined) {
    const own = {
      "x-forwarded-for": `192.0.2.${++clients}`,
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const send = (method) => async (path, payload, more) => {
      const isRaw =
        typeof payload === "string" || Buffer.isBuffer(payload) || payload instanceof ReadableStream;
      const reply = await fetch(server.url + path, {
        method,
        headers: { ...own, ...more },
        body: isRaw ? payload : JSON.stringify(payload),
        duplex: "half",
        signal: AbortSignal.timeout(PATIENCE),
      });
      const text = await reply.text();
      const isJson = reply.headers.get("content-type")?.includes("json");
      return { status: reply.status, body: isJson ? JSON.parse(text) : undefined };
    };
    return {
      token,
      headers: own,
      get: send("GET"),
      post: send("POST"),
      put: send("PUT"),
      delete: send("DELETE"),
    };
  }
  async function loggedIn(path, form) {
    const { token, user } = body(await client().post(path, form));
    return { ...client(token), user };
  }
  return {
    url: server.url,
    client,
    admin: client(await becomeHost(server)),
    guest: () => loggedIn("/auth/guest", {}),
    signUp: (username) => loggedIn("/auth/signup", { username, password: PASSWORD }),
    inStore: (work) => withStore(storage, (store) => store.transaction("test", work)),
    expectWell: async () => expect((await server.send("GET", "/healthz")).status).toBe(200),
  };
}

/** A socket's acknowledgement, in the form of a reply. */
export async function ask(socket, event, input) {
  const answer = await socket.timeout(PATIENCE).emitWithAck(event, input);
  return { status: answer.ok ? 200 : 400, body: answer };
}
