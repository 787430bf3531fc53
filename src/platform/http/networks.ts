// This machine's addresses on its networks. They come from the system's tables, and no packet is sent.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";

export interface Network {
  /** Of the interface. */
  name: string;
  address: string;
}

interface RoutingTable {
  read(): string;
  /** Finds each default route, `via` an interface's name or address. The lowest `metric` is the one in use. */
  defaults: RegExp;
}

function run(program: string, ...args: string[]): string {
  return execFileSync(program, args, { encoding: "utf8", stdio: "pipe", timeout: 2000, windowsHide: true });
}

const TABLES: Partial<Record<NodeJS.Platform, RoutingTable>> = {
  linux: {
    read: () => readFileSync("/proc/net/route", "utf8"),
    defaults: /^(?<via>\S+)\t0{8}(?:\t\w+){4}\t(?<metric>\d+)\t0{8}/gm,
  },
  win32: {
    read: () => run("route.exe", "print", "-4", "0.0.0.0"),
    defaults: /^ *0\.0\.0\.0 +0\.0\.0\.0 .* (?<via>\d+(?:\.\d+){3}) +(?<metric>\d+)\s*$/gm,
  },
};
const BSD_TABLE: RoutingTable = {
  read: () => run("/sbin/route", "-n", "get", "default"),
  defaults: /^ *interface: (?<via>\S+)/gm,
};

/** Those of containers, virtual machines and tunnels, which phones cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|wg|tailscale)/i;

/** The likeliest for phones first: the default route's, then other real ones. */
export function rankNetworks(networks: Network[], routes: string, platform: NodeJS.Platform): Network[] {
  const defaults = [...routes.matchAll((TABLES[platform] ?? BSD_TABLE).defaults)]
    .sort((a, b) => Number(a.groups?.metric ?? 0) - Number(b.groups?.metric ?? 0))
    .map(({ groups }) => groups?.via);
  function rankOf({ name, address }: Network): number {
    const place = defaults.findIndex((via) => via === name || via === address);
    if (place !== -1) return place;
    return defaults.length + Number(VIRTUAL.test(name) || address.startsWith("169.254."));
  }
  return networks.toSorted((a, b) => rankOf(a) - rankOf(b));
}

function readRoutes(): string {
  try {
    return (TABLES[process.platform] ?? BSD_TABLE).read();
  } catch {
    // On macOS, that is what having no default route looks like.
    return "";
  }
}

let known: { key: string; ranked: Network[] } = { key: "", ranked: [] };

/** The routes are read again only when the machine's addresses have changed. */
export function listNetworks(): Network[] {
  const networks = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map(({ address }) => ({ name, address })),
  );
  const key = JSON.stringify(networks);
  if (key !== known.key) known = { key, ranked: rankNetworks(networks, readRoutes(), process.platform) };
  return known.ranked;
}

const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;

/** Those of a home, a school or an office. A public address would open the site to the internet. */
export function localOnes(networks: Network[]): Network[] {
  return networks.filter(({ name, address }) => PRIVATE.test(address) && !VIRTUAL.test(name));
}
