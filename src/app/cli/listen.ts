import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer, type Server as Door } from "node:net";
import type { Server } from "../server.ts";

/** `localhost` may be both 127.0.0.1 and ::1, and clients try either. */
async function addressesFor(host: string): Promise<string[]> {
  if (host !== "localhost") return [host];
  // IPv4 first: a machine may name ::1 and yet have IPv6 switched off.
  const found = (await lookup(host, { all: true })).toSorted((a, b) => a.family - b.family);
  return [...new Set(found.map(({ address }) => address))];
}

/**
 * Listens on each address of HOST. All connections go to the one HTTP server, which has the sockets and the orderly
 * shutdown; Fastify would make a bare second one. Gives a function that finishes the requests in flight on all of them.
 */
export async function listen({ api, services: { settings, log } }: Server): Promise<() => Promise<void>> {
  const [first, ...others] = await addressesFor(settings.HOST);
  const port = Number(new URL(await api.listen({ host: first, port: settings.PORT })).port);
  const doors: Door[] = [];
  for (const host of others) {
    const door = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
      api.server.emit("connection", socket),
    );
    doors.push(door);
    await once(door.listen(port, host), "listening").catch(({ code }) => {
      if (code === "EADDRINUSE")
        log.warn(`Another program has port ${port} on ${host}, and may answer for localhost`);
    });
  }
  return async () => {
    // The HTTP server waits only for the connections that it accepted itself.
    await Promise.all([...doors.map((door) => once(door.close(), "close")), api.close()]);
  };
}
