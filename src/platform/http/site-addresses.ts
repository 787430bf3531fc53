import { networkInterfaces } from "node:os";
import type { FastifyRequest } from "fastify";
import type { Settings } from "../settings.ts";
import { originOf } from "./address.ts";

function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

/** Where the site is reached from this machine, and from others. */
export function addressesOf({ HOST, PORT, PUBLIC_URL }: Settings): { local: string; others: string[] } {
  const urlOf = (host: string): string => `http://${host.includes(":") ? `[${host}]` : host}:${PORT}`;
  const isOpen = HOST === "0.0.0.0" || HOST === "::";
  return {
    local: urlOf(isOpen ? "localhost" : HOST),
    others: PUBLIC_URL ? [PUBLIC_URL] : isOpen ? lanAddresses().map(urlOf) : [],
  };
}

/** For a link that the caller hands to someone else, to whom `localhost` would be another machine. */
export function sharedOriginOf(request: FastifyRequest, settings: Settings): string {
  const own = originOf(request, settings);
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(own).hostname);
  return (isLocal && addressesOf({ ...settings, PORT: request.port ?? 80 }).others[0]) || own;
}
