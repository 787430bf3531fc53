import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import proxyAddress from "@fastify/proxy-addr";
import type { FastifyRequest } from "fastify";
import type { Settings } from "../settings.ts";
import type { LocalNetwork } from "./local-network.ts";
import { listNetworks, type Network } from "./networks.ts";
import { vouchedOrigin } from "./origin.ts";
import { httpRefusal } from "./refusal.ts";

export function trustedProxies({
  TRUST_PROXY: proxies,
}: Settings): (address: string, hop: number) => boolean {
  return typeof proxies === "number" ? (_address, hop) => hop < proxies : proxyAddress.compile(proxies);
}

function withoutPort(entry: string): string {
  return isIP(entry) ? entry : entry.replace(/:\d+$/, "").replace(/^\[(.*)\]$/, "$1");
}

/** IIS and Azure add each address's port, which changes with every connection and so would escape all limits. */
export function dropForwardedPorts({ headers }: IncomingMessage): void {
  const forwarded = headers["x-forwarded-for"];
  if (typeof forwarded === "string")
    headers["x-forwarded-for"] = forwarded
      .split(",")
      .map((entry) => withoutPort(entry.trim()))
      .join(",");
}

/** Where a socket comes from: what `request.ip` is for a route. */
export function addressOf(request: IncomingMessage, settings: Settings): string {
  dropForwardedPorts(request);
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

export function urlOf(host: string, port: number): string {
  return new URL(`http://${host.includes(":") ? `[${host}]` : host}:${port}`).origin;
}

/** Whether only this machine can open it. */
export function isLocalOrigin(origin: string): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(new URL(origin).hostname);
}

function isOpen({ HOST }: Settings): boolean {
  return HOST === "0.0.0.0" || HOST === "::";
}

/** Those on which others can reach the site. Nobody else can reach a container's own address. */
function openNetworks(settings: Settings, network?: LocalNetwork): Network[] {
  return isOpen(settings) && !settings.IN_CONTAINER ? listNetworks() : (network?.opened ?? []);
}

/** Where the site is reached from this machine, and from others, the likeliest first. */
export function addressesOf(settings: Settings, network?: LocalNetwork): { local: string; others: string[] } {
  const { HOST, PORT, PUBLIC_URL } = settings;
  return {
    local: urlOf(isOpen(settings) ? "localhost" : HOST, PORT),
    others: PUBLIC_URL
      ? [PUBLIC_URL]
      : openNetworks(settings, network).map(({ address }) => urlOf(address, PORT)),
  };
}

/** For a link that the caller hands to someone else, to whom `localhost` would be another machine. */
export function sharedOriginOf(request: FastifyRequest, settings: Settings): string {
  const [own, { network }] = [originOf(request, settings), request.server];
  return (
    (isLocalOrigin(own) && addressesOf({ ...settings, PORT: request.port ?? 80 }, network).others[0]) || own
  );
}

/** What such a link may name instead, with each one's network. Behind a proxy, the machine's own addresses are no way in. */
export function sharedOriginsOf(
  request: FastifyRequest,
  settings: Settings,
): { origin: string; network: string | null }[] {
  const isProxied = settings.PUBLIC_URL || "x-forwarded-for" in request.headers;
  const own = (isProxied ? [] : openNetworks(settings, request.server.network)).map(({ name, address }) => ({
    origin: urlOf(address, request.port ?? 80),
    network: name,
  }));
  const { origin } = new URL(sharedOriginOf(request, settings));
  return own.some((each) => each.origin === origin) ? own : [{ origin, network: null }, ...own];
}
