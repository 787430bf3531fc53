// A browser has one login for a host. So the screen and each phone get a port, which adds their session on the way.
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type Server } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { LOGIN_COOKIES } from "#platform/http/credentials.ts";

export const LOOPBACK = "127.0.0.1";

/** A page on the internet can point a name of its own at this machine. */
export function isForThisMachine({ headers }: IncomingMessage): boolean {
  return /^(localhost|127\.0\.0\.1):\d+$/.test(headers.host ?? "");
}

export async function listenOnLoopback(server: Server, port: number): Promise<number> {
  await once(server.listen(port, LOOPBACK), "listening");
  return Number(Object(server.address()).port);
}

/** `target` gives the site's port and this viewer's session, while there is a site. `pagePort` may frame it. */
export function createViewerPort(
  target: () => { port: number; token?: string } | undefined,
  pagePort: number,
): Server {
  const headersFor = ({ headers }: IncomingMessage, token = "") => ({
    ...headers,
    cookie: `${LOGIN_COOKIES.token}=${token}`,
  });
  const ancestors = `frame-ancestors 'self' http://localhost:${pagePort} http://${LOOPBACK}:${pagePort}`;

  return createServer((incoming, outgoing) => {
    const site = isForThisMachine(incoming) && target();
    if (!site) return void outgoing.writeHead(503).end();
    const { method, url: path } = incoming;
    const passed = request(
      {
        host: LOOPBACK,
        port: site.port,
        method,
        path,
        headers: headersFor(incoming, site.token),
        agent: false,
      },
      (reply) => {
        // A cookie would replace the login at a real site on this machine.
        const { "set-cookie": _cookies, "content-security-policy": policy = "", ...headers } = reply.headers;
        outgoing.writeHead(reply.statusCode ?? 502, {
          ...headers,
          "content-security-policy": String(policy).replace(/frame-ancestors [^;,]*/, ancestors),
        });
        pipeline(reply, outgoing, () => {});
      },
    );
    incoming.pipe(passed).on("error", () => outgoing.destroy());
    outgoing.on("close", () => passed.destroy());
  }).on("upgrade", (incoming, socket) => {
    const site = isForThisMachine(incoming) && target();
    if (!site) return void socket.destroy();
    const lines = Object.entries(headersFor(incoming, site.token)).map(
      ([name, value]) => `${name}: ${value}\r\n`,
    );
    const passed = connect(site.port, LOOPBACK);
    passed.write(`GET ${incoming.url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(socket, passed, socket, () => socket.destroy());
  });
}
