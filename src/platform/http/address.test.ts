import fc from "fast-check";
import { expect, test } from "vitest";
import { testOnce } from "#tests/support/once.ts";
import { startSite } from "#tests/support/site.ts";
import { parseSettings } from "../settings.ts";
import { addressOf } from "./address.ts";
import { rankNetworks } from "./networks.ts";

function from(forwarded, TRUST_PROXY) {
  const request = { headers: { "x-forwarded-for": forwarded }, socket: { remoteAddress: "127.0.0.1" } };
  return addressOf(request, parseSettings({ TRUST_PROXY }));
}

test.for(["192.0.2.7", "[2001:db8::7]"])(
  "wrong passwords from %s count together, whatever the port",
  async (host) => {
    const site = await startSite({ TRUST_PROXY: "loopback, 10.0.0.0/8" });
    await site.signUp("ann");
    const guess = async (client) =>
      (
        await site.post(
          "/auth/login",
          { username: "ann", password: "a guess" },
          { "x-forwarded-for": `${client}, 10.0.0.2:443` },
        )
      ).status;
    for (let port = 50_000; port < 50_010; port++) expect(await guess(`${host}:${port}`)).toBe(401);
    expect([await guess(`${host}:50010`), await guess("192.0.2.8:50010")]).toEqual([429, 401]);
  },
);

testOnce("a socket's address has no port, and nor has a proxy's when it is matched", () => {
  fc.assert(
    fc.property(fc.oneof(fc.ipV4(), fc.ipV6()), fc.nat(65_535), (ip, port) => {
      const host = ip.includes(":") ? `[${ip}]` : ip;
      for (const entry of [ip, host, `${host}:${port}`]) expect(from(`forged, ${entry}`, "true")).toBe(ip);
    }),
  );
  expect(from("forged, 192.0.2.7:1, [fd00::2]:443", "loopback fd00::/8")).toBe("192.0.2.7");
  expect(from("::ffff:192.0.2.7:51000", "true")).toBe("::ffff:192.0.2.7");
  expect(from("192.0.2.7:1", "false")).toBe("127.0.0.1");
});

testOnce("the default route's network comes first, and a virtual one last", () => {
  const networks = [
    { name: "docker0", address: "172.17.0.1" },
    { name: "en1", address: "10.0.0.5" },
    { name: "en0", address: "192.168.1.20" },
  ];
  const ranked = (platform, ...lines) =>
    rankNetworks(networks, lines.join("\n"), platform).map(({ name }) => name);
  for (const names of [
    ranked(
      "linux",
      "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT",
      "docker0\t00000000\t00000000\t0001\t0\t0\t0\t00000080\t0\t0\t0",
      "en1\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0",
      "en0\t00000000\t0101A8C0\t0003\t0\t0\t100\t00000000\t0\t0\t0",
    ),
    ranked(
      "win32",
      "     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r",
      "          0.0.0.0          0.0.0.0   Auf Verbindung         10.0.0.5    281\r",
      "          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.20     35\r",
    ),
    ranked("darwin", "   route to: default", "    gateway: 192.168.1.1", "  interface: en0"),
  ])
    expect(names).toEqual(["en0", "en1", "docker0"]);
  expect(ranked("linux")).toEqual(["en1", "en0", "docker0"]);
});
