import type { IncomingMessage } from "node:http";
import proxyAddress from "@fastify/proxy-addr";
import type { FastifyRequest } from "fastify";
import type { Settings } from "../settings.ts";
import { httpRefusal } from "./refusal.ts";

export function trustedProxies({
  TRUST_PROXY: proxies,
}: Settings): (address: string, hop: number) => boolean {
  return typeof proxies === "number" ? (_address, hop) => hop < proxies : proxyAddress.compile(proxies);
}

/** Where a socket comes from: what `request.ip` is for a route. */
export function addressOf(request: IncomingMessage, settings: Settings): string {
  return proxyAddress(request, trustedProxies(settings));
}

/** The site's address, as the caller reaches it. */
export function originOf({ protocol, host }: FastifyRequest, { PUBLIC_URL }: Settings): string {
  const address = PUBLIC_URL ?? `${protocol}://${host}`;
  if (!URL.canParse(address)) throw httpRefusal("http/malformed");
  return new URL(address).origin;
}
