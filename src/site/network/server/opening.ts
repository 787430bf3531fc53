// When the site may be opened to the local network, and what follows from opening and closing it.

import { hostname } from "node:os";
import type { FastifyRequest } from "fastify";
import {
  addressesOf,
  callerOf,
  defineRefusals,
  findOrigin,
  isLocalOrigin,
  urlOf,
} from "#platform/public/http.ts";
import { defineFacts, type Services, type Settings } from "#platform/public/server.ts";
import { HOUR } from "#platform/public/shared.ts";
import { collection, createKeyedQueue } from "#platform/public/store.ts";
import { audit } from "../../audit/log.ts";
import type { NetworkView } from "../contract.ts";

const act = defineFacts({
  "network/opened": "Opened the site to the local network, at {addresses}",
  "network/closed": "Closed the site to the local network",
});

/** A restart in the middle of an evening must not shut the phones out. Tomorrow's start is closed again. */
const REMEMBERED_FOR = 12 * HOUR;

/** By the machine and the port, since other processes may share the store. */
export const openings = collection<{ id: string; addresses: string[]; openedAt: number }>("networkOpenings");

const { refusal } = defineRefusals({
  "network/reachable": [409, "Others can reach this site already."],
  "network/host-set": [409, "Whoever runs this server has fixed its address."],
  "network/proxy": [409, "This site runs behind a proxy or in a container, which decides who can reach it."],
  "network/elsewhere": [409, "The site can be opened only from the computer that it runs on."],
  "network/no-network": [409, "This computer is on no local network. Connect it to the Wi-Fi first."],
  "network/cannot-listen": [409, "Another program has this site's port on the local network."],
});

const oneAtATime = createKeyedQueue();

type WhyNot = NetworkView["whyNot"];

function openingId({ network }: Services): string {
  return `${hostname()}:${network.port}`;
}

/** What the person who runs the server has set outranks an admin. */
function whySettingsForbid({ HOST, PUBLIC_URL, TRUST_PROXY, IN_CONTAINER }: Settings): WhyNot {
  if (PUBLIC_URL) return "reachable";
  // A phone that came past a trusted proxy could claim any address.
  if (IN_CONTAINER || TRUST_PROXY !== 0) return "proxy";
  if (HOST === "localhost") return null;
  return /^(127\.|::1$)/.test(HOST) ? "host-set" : "reachable";
}

function whyNotOpen({ settings, network }: Services, request: FastifyRequest): WhyNot {
  const bySettings = whySettingsForbid(settings);
  if (bySettings) return bySettings;
  if (["x-forwarded-for", "x-real-ip", "forwarded"].some((name) => name in request.headers)) return "proxy";
  const origin = findOrigin(request, settings);
  const isAtMachine = origin && isLocalOrigin(origin) && /^(127\.|::1$)/.test(request.ip);
  if (!isAtMachine) return "elsewhere";
  return network.available.length === 0 ? "no-network" : null;
}

function originsOf({ settings, network }: Services): string[] {
  return addressesOf({ ...settings, PORT: network.port ?? settings.PORT }, network).others;
}

export function toNetworkView(services: Services, request: FastifyRequest): NetworkView {
  const open = services.network.opened.length > 0;
  const whyNot = open ? "reachable" : whyNotOpen(services, request);
  return { open, canOpen: whyNot === null, whyNot, origins: originsOf(services) };
}

/** Links that name this machine alone, or an address that it no longer listens on, get the best that there is now. */
async function moveLinks(services: Services, formerAddresses: string[]): Promise<void> {
  const { port = 0 } = services.network;
  const origins = originsOf(services);
  const gone = formerAddresses
    .map((address) => urlOf(address, port))
    .filter((each) => !origins.includes(each));
  await services.moveLinks((origin) => {
    if (gone.includes(origin)) return origins[0] ?? urlOf("localhost", port);
    return (isLocalOrigin(origin) && origins[0]) || origin;
  });
}

export function openNetwork(services: Services, request: FastifyRequest): Promise<void> {
  const { store, network, clock, log } = services;
  const id = openingId(services);
  return oneAtATime(id, async () => {
    if (network.opened.length > 0) return moveLinks(services, []);
    const whyNot = whyNotOpen(services, request);
    if (whyNot) throw refusal(`network/${whyNot}`);
    const before = await store.get(openings, id);
    network.close();
    for (const err of await network.open(network.available))
      log.warn({ err }, "An address could not be opened");
    const addresses = network.opened.map(({ address }) => address);
    if (addresses.length === 0) throw refusal("network/cannot-listen");
    try {
      await store.transaction(id, async (tx) => {
        await tx.put(openings, { id, addresses, openedAt: clock.now() });
        await audit(
          tx,
          callerOf(request),
          clock.now(),
          act("network/opened", { addresses: addresses.join(", ") }),
        );
      });
    } catch (error) {
      network.close();
      throw error;
    }
    for (const origin of originsOf(services)) log.info(`Others can join at ${origin}`);
    await moveLinks(services, before?.addresses ?? []);
  });
}

export function closeNetwork(services: Services, request: FastifyRequest): Promise<void> {
  const { store, network, clock } = services;
  const id = openingId(services);
  return oneAtATime(id, async () => {
    // First, so that it closes even while the store is away.
    network.close(request.socket);
    const opening = await store.get(openings, id);
    if (!opening) return;
    await store.transaction(id, async (tx) => {
      await tx.delete(openings, { id });
      await audit(tx, callerOf(request), clock.now(), act("network/closed"));
    });
    await moveLinks(services, opening.addresses);
  });
}

/** At the start: opens again what was opened lately, on the very same addresses. */
export async function reopenNetwork(services: Services): Promise<void> {
  const { store, network, settings, clock } = services;
  const id = openingId(services);
  const opening = await store.get(openings, id);
  if (!opening) return;
  const age = clock.now() - opening.openedAt;
  if (age >= 0 && age < REMEMBERED_FOR && !whySettingsForbid(settings))
    await network.open(network.available.filter(({ address }) => opening.addresses.includes(address)));
  if (network.opened.length === 0) await store.transaction(id, (tx) => tx.delete(openings, { id }));
  await moveLinks(services, opening.addresses);
}
