import { expect, test } from "vitest";
import { PASSWORD, startSite } from "#tests/support/site.ts";
import { next, openSocket } from "#tests/support/sockets.ts";
import { HOUR } from "../clock.ts";

async function siteWithAnn() {
  const site = await startSite();
  const url = await site.listen();
  return {
    site,
    url,
    ann: await site.signUp("ann"),
    open: ({ token }) => openSocket(url, { auth: { token } }),
  };
}

test("a socket needs a session, and a cookie counts from the site's own pages only", async () => {
  const { url, ann } = await siteWithAnn();
  const cookie = `pitstop_token=${ann.token}`;
  for (const auth of [{}, { token: "wrong" }, { token: { $ne: "" } }]) {
    await expect(openSocket(url, { auth })).rejects.toMatchObject({ code: "auth/not-logged-in" });
  }
  await expect(
    openSocket(url, { extraHeaders: { cookie, origin: "http://other.test" } }),
  ).rejects.toMatchObject({ code: "http/foreign-origin" });
  expect((await openSocket(url, { extraHeaders: { cookie, origin: url } })).connected).toBe(true);
});

test("a changed account is told to its owner's sockets and to nobody else's", async () => {
  const { site, ann, open } = await siteWithAnn();
  const bob = await site.signUp("bob");
  const heard = [next(await open(ann), "account:changed"), next(await open(bob), "account:changed")];
  await ann.put("/api/user/edit", { name: "Ann" });
  await bob.put("/api/user/edit", { name: "Bob" });
  expect(await Promise.all(heard)).toMatchObject([{ name: "Ann" }, { name: "Bob" }]);
});

test.each([
  ["logging out", ({ ann }) => ann.post("/auth/logout")],
  [
    "a new password from another device",
    ({ phone }) => phone.put("/api/user/edit", { newPassword: "a new password", password: PASSWORD }),
  ],
  [
    "recovery",
    ({ site, ann }) =>
      site.post("/auth/recover", { username: "ann", recoveryCode: ann.recoveryCode, newPassword: PASSWORD }),
  ],
  ["deleting the account", ({ phone }) => phone.delete("/api/user/delete", { password: PASSWORD })],
])("%s closes that login's sockets, and leaves the others", async (_, end) => {
  const { site, ann, open } = await siteWithAnn();
  const bob = await site.signUp("bob");
  const bystander = await open(bob);
  const closed = next(await open(ann), "disconnect");
  await end({ site, ann, phone: await site.logIn("ann") });
  expect(await closed).toBe("io server disconnect");
  const heard = next(bystander, "account:changed");
  await bob.put("/api/user/edit", { name: "Bob" });
  expect(await heard).toMatchObject({ name: "Bob" });
});

test("a socket does not outlive its session", async () => {
  const { site, ann, open } = await siteWithAnn();
  const closed = next(await open(ann), "disconnect");
  site.clock.advance(12 * HOUR);
  await site.server.sweep();
  expect(await closed).toBe("io server disconnect");
});

test.for(["websocket", "polling"])(
  "by %s, an oversized message is not parsed, and its answer names the limit",
  async (transport) => {
    const { url, ann } = await siteWithAnn();
    const error = "The message is too large. It may have at most 16 KB.";
    const refusal = { ok: false, code: "http/too-large", error };
    for (const namespace of ["", "/socket-says"]) {
      const socket = await openSocket(url + namespace, {
        auth: { token: ann.token },
        transports: [transport],
      });
      expect(await socket.emitWithAck("login", { username: "é".repeat(9000) })).toEqual(refusal);
      // This is no JSON, so a parser would close the connection.
      socket.io.engine.write(`2${namespace && `${namespace},`}${"[".repeat(900_000)}`);
      expect(await next(socket, "message:refused")).toEqual(refusal);
      expect(socket.connected).toBe(true);
    }
  },
);

test("a message too large to receive, or a stopping server, drops the connection", async () => {
  const { site, ann, open } = await siteWithAnn();
  const [noisy, quiet] = [await open(ann), await open(ann)];
  noisy.emit("anything", "x".repeat(1_100_000));
  expect(await next(noisy, "disconnect")).toMatch(/^transport/);
  const closed = next(quiet, "disconnect");
  await site.restart();
  expect(await closed).toBe("transport close");
});
