import type { Caller } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { findOne, type Reader, type Transaction } from "#platform/public/store.ts";
import { devices, users } from "../../accounts/server/collections.ts";
import type { Confirmed } from "../../accounts/server/confirmation.ts";
import { hashToken } from "../../accounts/server/secrets.ts";
import { isFreshlyProven, PROOF_LIFE } from "../../accounts/server/sessions.ts";
import { loadUser, requireAccount } from "../../accounts/server/users.ts";
import type { OwnSso } from "../contract.ts";
import { type Errand, type Link, links, newcomers } from "./collections.ts";
import { type Identity, type Person, providerOf } from "./provider.ts";
import { refusal } from "./refusals.ts";

export function linkIdOf({ issuer, subject }: Identity): string {
  return hashToken(JSON.stringify([issuer, subject]));
}

/** The id of that person's account. One that is being deleted no longer counts. */
export async function ownerOf(reader: Reader, person: Identity): Promise<string | undefined> {
  const link = await reader.get(links, linkIdOf(person));
  return link && (await reader.get(users, link.userId))?.status === "active" ? link.userId : undefined;
}

/** A link to a provider that the site used before counts as none. */
export async function linkOf(
  reader: Reader,
  { settings }: Services,
  userId: string,
): Promise<Link | undefined> {
  const link = await findOne(reader, links, { where: { userId } });
  return link?.provider === providerOf(settings) ? link : undefined;
}

type Proof = Omit<Person, "profile">;

function lacksAuthTime({ provenAt }: Proof): true | undefined {
  return provenAt === undefined || undefined;
}

/** Keeps the link up to date, so that pages offer to sign in again only where that can help. */
export async function noteAuthTime(tx: Transaction, person: Proof): Promise<void> {
  await tx.update(links, { id: linkIdOf(person) }, { set: { lacksAuthTime: lacksAuthTime(person) } });
}

export async function saveLink(
  tx: Transaction,
  { settings, clock }: Services,
  person: Proof,
  to: Pick<Link, "userId" | "label">,
): Promise<void> {
  const { issuer, subject } = person;
  const provider = providerOf(settings) ?? issuer;
  await tx.delete(links, { userId: to.userId });
  const link = { id: linkIdOf(person), issuer, subject, provider, linkedAt: clock.now(), ...to };
  await tx.put(links, { ...link, lacksAuthTime: lacksAuthTime(person) });
  // A browser in which they left the question about their slip open must not become a way in.
  await tx.delete(newcomers, { linkId: link.id });
}

export async function describeOwn(services: Services, { id, deviceId }: Caller): Promise<OwnSso> {
  const link = await linkOf(services.store, services, id);
  return {
    link: link ? { label: link.label, date: isoDate(link.linkedAt) } : null,
    confirmed: await isFreshlyProven(services, deviceId),
    canConfirm: link !== undefined && !link.lacksAuthTime,
  };
}

export async function addLink(
  services: Services,
  { userId, deviceId }: Errand,
  person: Person,
): Promise<void> {
  const { label } = await person.profile();
  await services.store.transaction(userId, async (tx) => {
    await requireAccount(tx, userId);
    // The member may have logged out while this tab stayed at the provider.
    if (!(await tx.get(devices, deviceId))) throw refusal("sso/stale");
    const ownerId = await ownerOf(tx, person);
    if (ownerId !== undefined && ownerId !== userId) throw refusal("sso/taken");
    if (ownerId === undefined && (await linkOf(tx, services, userId))) throw refusal("sso/has-link");
    await saveLink(tx, services, person, { userId, label });
  });
}

/** For a few minutes, this login may then do what others give their password for. */
export async function confirmLogin(
  { store, clock }: Services,
  { userId, deviceId }: Errand,
  person: Person,
): Promise<void> {
  if ((await ownerOf(store, person)) !== userId) throw refusal("sso/other-person");
  await store.transaction(userId, (tx) => noteAuthTime(tx, person));
  const { provenAt } = person;
  if (provenAt === undefined) throw refusal("sso/no-proof");
  if (provenAt + PROOF_LIFE <= clock.now()) throw refusal("sso/not-fresh");
  const set = { provenAt };
  if (!(await store.transaction(userId, (tx) => tx.update(devices, { id: deviceId }, { set }))))
    throw refusal("sso/stale");
}

export async function requirePassword(reader: Reader, userId: string): Promise<void> {
  if (!(await loadUser(reader, userId)).passwordHash) throw refusal("sso/only-way-in");
}

export function removeLink({ store }: Services, userId: string, confirmed: Confirmed): Promise<void> {
  return commitChange(store, userId, async (tx) => {
    // Writing the account makes this conflict with a change of its password.
    await requireAccount(tx, userId);
    confirmed(await loadUser(tx, userId));
    await tx.delete(links, { userId });
  });
}
