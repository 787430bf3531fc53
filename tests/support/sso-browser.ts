import { cookieJar, passProvider } from "./oidc.ts";
import { body } from "./site.ts";

/** A client that keeps its cookies. `pass` is its way through the provider. */
export function browserAt(site, pass = passProvider) {
  const jar = cookieJar();
  const send = (method) => async (url, payload, headers) => {
    const reply = await site.client(jar.header())[method](url, payload, headers);
    jar.keep(reply.headers["set-cookie"]);
    return reply;
  };
  const browser = {
    jar,
    ...Object.fromEntries(["get", "post", "put", "delete"].map((method) => [method, send(method)])),
    user: async () => body(await browser.post("/auth/resume")).user,
    /** Gives the address that the provider sends it back to. */
    leave: async (subject, query = "") =>
      pass((await browser.get(`/auth/oidc${query}`)).headers.location, subject),
    signIn: async (subject, query) => browser.get(await browser.leave(subject, query)),
    errand: async (kind, subject, payload = {}) =>
      browser.get(await pass(body(await browser.post(`/api/user/sso/${kind}`, payload)).url, subject)),
  };
  return browser;
}
