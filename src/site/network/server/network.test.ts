import { expect, test } from "vitest";
import { listen } from "#app/cli/listen.ts";
import { HOUR } from "#platform/clock.ts";
import { localOnes } from "#platform/http/networks.ts";
import { freePort } from "#tests/support/mongod.ts";
import { testOnce } from "#tests/support/once.ts";
import { openParty } from "#tests/support/parties.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { next, openSocket } from "#tests/support/sockets.ts";

const PATH = "/api/admin/network";
// Another loopback address stands for the Wi-Fi. macOS has only the one.
const WIFI = { name: "wlan0", address: "127.0.0.2" };

test.skipIf(process.platform === "darwin")(
  "an admin opens the site to phones with no restart, for one evening",
  async () => {
    const port = await freePort();
    const site = await startSite({ PORT: String(port) });
    const [origin, here] = [`http://${WIFI.address}:${port}`, { host: `localhost:${port}` }];
    let networks = [];
    let stop = await listen(site.server, () => networks);
    async function restartAfter(ms) {
      await stop();
      await site.restart(() => site.clock.advance(ms));
      stop = await listen(site.server, () => networks);
    }
    const isReached = () =>
      fetch(`${origin}/healthz`, { headers: { connection: "close" } }).then(
        ({ ok }) => ok,
        () => false,
      );
    let admin = await site.staff("admin");
    const set = (open, headers) => admin.put(PATH, { open }, { ...here, ...headers });
    const party = await openParty(site, ["Ann"], {}, admin);
    const joinUrl = async () => body(await admin.get(party.path)).joinUrl;

    expect(await set(true)).toMatchObject(refused(409, "network/no-network"));
    networks = [WIFI];
    expect(await set(true, { "x-forwarded-for": "192.0.2.7" })).toMatchObject(refused(409, "network/proxy"));
    expect(await set(true, { host: "arcade.test" })).toMatchObject(refused(409, "network/elsewhere"));
    expect(body(await admin.get(PATH))).toEqual({ open: false, canOpen: true, whyNot: null, origins: [] });
    expect(await isReached()).toBe(false);

    for (const reply of await Promise.all([set(true), set(true)]))
      expect(body(reply)).toMatchObject({ open: true, canOpen: false, origins: [origin] });
    expect(await joinUrl()).toBe(`${origin}/join/${party.code}`);
    expect(body(await admin.post("/api/admin/invites", {}, here)).url).toContain(origin);
    const phone = await openSocket(origin, { auth: { token: party.players[0].token } });
    const dropped = next(phone, "disconnect");
    expect(body(await set(false))).toMatchObject({ open: false, canOpen: true, origins: [] });
    await dropped;
    expect([await isReached(), await joinUrl()]).toEqual([
      false,
      `http://localhost:${port}/join/${party.code}`,
    ]);

    body(await set(true));
    await restartAfter(HOUR);
    expect(await isReached()).toBe(true);
    networks = [{ name: "wlan0", address: "127.0.0.3" }];
    expect(body(await admin.get(PATH))).toMatchObject({ open: false, canOpen: true, origins: [] });
    networks = [WIFI];
    await restartAfter(11 * HOUR);
    admin = await site.logIn("admin");
    expect([await isReached(), body(await admin.get(PATH)).open]).toEqual([false, false]);
    await stop();
  },
);

testOnce("what the server's owner has set outranks an admin", async () => {
  const site = await startSite();
  const admin = await site.staff("admin");
  const { settings } = site.server.services;
  const usual = { ...settings, PUBLIC_URL: undefined };
  for (const [given, whyNot] of [
    [{ HOST: "127.0.0.1" }, "host-set"],
    [{ HOST: "0.0.0.0" }, "reachable"],
    [{ PUBLIC_URL: "https://arcade.test" }, "reachable"],
    [{ TRUST_PROXY: 1 }, "proxy"],
    [{ IN_CONTAINER: true }, "proxy"],
  ]) {
    Object.assign(settings, usual, given);
    expect(body(await admin.get(PATH))).toMatchObject({ canOpen: false, whyNot });
    expect(await admin.put(PATH, { open: true })).toMatchObject(refused(409, `network/${whyNot}`));
  }
});

testOnce("only a private address of a real network is ever opened", () => {
  const networks = Object.entries({
    wlan0: "192.168.1.20",
    en1: "172.20.10.2",
    eth0: "203.0.113.9",
    eth1: "172.32.0.1",
    docker0: "172.17.0.1",
    tun0: "10.8.0.2",
  });
  expect(localOnes(networks.map(([name, address]) => ({ name, address }))).map(({ name }) => name)).toEqual([
    "wlan0",
    "en1",
  ]);
});
