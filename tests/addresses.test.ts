import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { networkInterfaces } from "node:os";
import { expect, test } from "vitest";
import { addressesOf } from "#platform/http/address.ts";
import { parseSettings } from "#platform/settings.ts";
import { next, openSocket } from "./support/sockets.ts";
import { workplace } from "./support/workplace.ts";

const hasIpv6 = Object.values(networkInterfaces()).some((all) =>
  all.some(({ address }) => address === "::1"),
);

test.runIf(hasIpv6)(
  "both addresses of localhost have sockets, and finish their requests at a stop",
  async () => {
    const NODE_OPTIONS = `--import ${new URL("support/two-localhosts.mjs", import.meta.url)}`;
    const server = await workplace().start({ HOST: "localhost", NODE_OPTIONS });
    const urls = ["127.0.0.1", "[::1]"].map((host) => `http://${host}:${server.port}`);
    const { token } = await (await fetch(`${urls[0]}/auth/guest`, { method: "POST" })).json();
    const sockets = await Promise.all(urls.map((url) => openSocket(url, { auth: { token } })));
    await once(
      connect(server.port, "::1")
        .on("error", () => {})
        .resume(),
      "connect",
    );
    const slow = request(`${urls[1]}/auth/guest`, { method: "POST", headers: { expect: "100-continue" } });
    slow.flushHeaders();
    await once(slow, "continue");

    const stopping = server.stop();
    await Promise.all(sockets.map((socket) => next(socket, "disconnect")));
    const [{ statusCode }] = await once(slow.end("{}"), "response");
    expect([statusCode, await stopping]).toEqual([201, 0]);
  },
);

test("in a container, links name localhost or PUBLIC_URL, and never its own address", () => {
  const env = { HOST: "0.0.0.0", IN_CONTAINER: "true" };
  expect(addressesOf(parseSettings(env))).toEqual({ local: "http://localhost:8080", others: [] });
  const PUBLIC_URL = "http://arcade.test:9000";
  expect(addressesOf(parseSettings({ ...env, PUBLIC_URL })).others).toEqual([PUBLIC_URL]);
});
