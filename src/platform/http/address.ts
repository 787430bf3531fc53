import type { IncomingMessage } from "node:http";
import { networkInterfaces } from "node:os";
import proxyAddress from "@fastify/proxy-addr";
import type { FastifyRequest } from "fastify";
import type { Settings } from "../settings.ts";
import { vouchedOrigin } from "./origin.ts";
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

/** The site's address, as the caller reaches it, unless their `Host` header makes none. */
export function findOrigin(
  { protocol, host, headers }: FastifyRequest,
  { PUBLIC_URL }: Settings,
): string | undefined {
  const address = PUBLIC_URL ?? vouchedOrigin(headers) ?? `${protocol}://${host}`;
  return URL.canParse(address) ? new URL(address).origin : undefined;
}

export function originOf(request: FastifyRequest, settings: Settings): string {
  const origin = findOrigin(request, settings);
  if (!origin) throw httpRefusal("http/malformed");
  return origin;
}

function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

/** Where the site is reached from this machine, and from others. Nobody else can reach a container's own address. */
export function addressesOf({ HOST, PORT, PUBLIC_URL, IN_CONTAINER }: Settings): {
  local: string;
  others: string[];
} {
  const urlOf = (host: string): string => `http://${host.includes(":") ? `[${host}]` : host}:${PORT}`;
  const isOpen = HOST === "0.0.0.0" || HOST === "::";
  return {
    local: urlOf(isOpen ? "localhost" : HOST),
    others: PUBLIC_URL ? [PUBLIC_URL] : isOpen && !IN_CONTAINER ? lanAddresses().map(urlOf) : [],
  };
}

/** For a link that the caller hands to someone else, to whom `localhost` would be another machine. */
export function sharedOriginOf(request: FastifyRequest, settings: Settings): string {
  const own = originOf(request, settings);
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(own).hostname);
  return (isLocal && addressesOf({ ...settings, PORT: request.port ?? 80 }).others[0]) || own;
}
