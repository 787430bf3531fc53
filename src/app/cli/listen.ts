import { lookup } from "node:dns/promises";
import { type Listener, listenAlso } from "#platform/http/local-network.ts";
import { listNetworks, localOnes, type Network } from "#platform/http/networks.ts";
import { reopenNetwork } from "#site/network/server/opening.ts";
import type { Server } from "../server.ts";

/** `localhost` may be both 127.0.0.1 and ::1, and clients try either. */
async function addressesFor(host: string): Promise<string[]> {
  if (host !== "localhost") return [host];
  // IPv4 first: a machine may name ::1 and yet have IPv6 switched off.
  const found = (await lookup(host, { all: true })).toSorted((a, b) => a.family - b.family);
  return [...new Set(found.map(({ address }) => address))];
}

/**
 * Listens on each address of HOST; for a second one, Fastify would make a bare second server. `findNetworks` gives those
 * that an admin may open later. Gives a function that finishes the requests in flight on all of them.
 */
export async function listen(
  { api, services }: Server,
  findNetworks: () => Network[] = () => localOnes(listNetworks()),
): Promise<() => Promise<void>> {
  const { settings, network, log } = services;
  const [first, ...others] = await addressesFor(settings.HOST);
  const port = Number(new URL(await api.listen({ host: first, port: settings.PORT })).port);
  const listeners: Listener[] = [];
  for (const host of others)
    await listenAlso(api.server, host, port).then(
      (listener) => listeners.push(listener),
      ({ code }) => {
        if (code === "EADDRINUSE")
          log.warn(`Another program has port ${port} on ${host}, and may answer for localhost`);
      },
    );
  network.attach({ http: api.server, port, findNetworks });
  await reopenNetwork(services);
  return async () => {
    // The HTTP server waits only for the connections that it accepted itself.
    await Promise.all([...listeners.map((listener) => listener.close()), network.detach(), api.close()]);
  };
}
