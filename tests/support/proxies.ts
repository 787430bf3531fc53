import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A TCP proxy on loopback. `pass(chunk, from, to)` forwards what arrives, in either direction. Gives its host. */
async function startProxy(port, pass) {
  const sockets = new Set();
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port, noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (chunk) => pass(chunk, from, to));
      from.on("error", () => {}).on("close", () => to.end());
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return `127.0.0.1:${proxy.address().port}`;
}

export function delayingProxy(port, roundTripMs) {
  return startProxy(port, (chunk, _from, to) => setTimeout(() => to.write(chunk), roundTripMs / 2));
}

/** A network that `refuses` or `ignores` WebSockets. */
export function proxyWithoutWebSockets(port, manner, onIgnored = () => {}) {
  return startProxy(port, (chunk, from, to) => {
    if (!/^upgrade: websocket/im.test(chunk)) to.write(chunk);
    else if (manner === "refuses") from.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    else onIgnored();
  });
}
