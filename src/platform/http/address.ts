import type { IncomingMessage } from "node:http";
import proxyAddress from "@fastify/proxy-addr";
import type { Settings } from "../settings.ts";

export function trustedProxies({
  TRUST_PROXY: proxies,
}: Settings): (address: string, hop: number) => boolean {
  return typeof proxies === "number" ? (_address, hop) => hop < proxies : proxyAddress.compile(proxies);
}

/** Where a socket comes from: what `request.ip` is for a route. */
export function addressOf(request: IncomingMessage, settings: Settings): string {
  return proxyAddress(request, trustedProxies(settings));
}
