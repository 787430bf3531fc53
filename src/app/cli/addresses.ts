import { networkInterfaces } from "node:os";
import type { Settings } from "#platform/settings.ts";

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
