// People share browsers, so whatever waits in one has an owner: an account, or the visitor of one tab.
// It changes hands only through `handOver`.
import { withStorage } from "./browser-storage.ts";
import { newKey } from "./delivery.ts";

const VISITOR = "visitor-";
const KEYS = { visitor: "pitstop.visitor", tabOwner: "pitstop.tab-owner", heir: "pitstop.heir." };

export interface Owned {
  /** Absent from what the pages of formats 1 and 30 left. */
  owner?: string;
  /** A guest's games may have moved to an account without this browser seeing it. */
  ofGuest?: boolean;
}

/** Whom the open page was opened for. If another tab logs in as someone else, the server refuses its changes. */
export const pageOwner: { id?: string; isGuest?: boolean } = {};

/** Fires `change` when something may have become the page's own, or ceased to be. */
export const ownerChanges = new EventTarget();

/** For a browser that allows no storage. */
const heirs = new Map<string, string>();
let visitor = withStorage("session", (storage) => storage.getItem(KEYS.visitor));

function thisVisitor(): string {
  const name = visitor ?? VISITOR + newKey();
  visitor = name;
  withStorage("session", (storage) => storage.setItem(KEYS.visitor, name));
  return name;
}

/** To be stored with what the page makes now. */
export function ownership(): Owned {
  return { owner: pageOwner.id ?? thisVisitor(), ofGuest: pageOwner.isGuest };
}

export function ownerOf({ owner }: Owned): string | undefined {
  if (!owner) return undefined;
  const heir = heirs.get(owner) ?? withStorage("local", (storage) => storage.getItem(KEYS.heir + owner));
  return heir ? ownerOf({ owner: heir }) : owner;
}

/** Whether it belongs to the account that the page was opened for. */
export function isOwn(item: Owned): boolean {
  return pageOwner.id !== undefined && ownerOf(item) === pageOwner.id;
}

/** The owner for something that no account is known to have made. */
export const UNKNOWN_VISITOR = `${VISITOR}unknown`;

export function isVisitor(owner: string | undefined): owner is string {
  return owner?.startsWith(VISITOR) === true;
}

function storedItems(): { key: string; owner?: string }[] {
  return (withStorage("local", Object.keys) ?? []).map((key) => {
    const owner = withStorage("local", (storage) => JSON.parse(storage.getItem(key) ?? "").owner);
    return { key, owner: typeof owner === "string" ? owner : undefined };
  });
}

/** Those who played here without logging in, and whose games have not reached the server. */
export function waitingVisitors(): string[] {
  return [...new Set(storedItems().map(ownerOf).filter(isVisitor))];
}

/** For a guest who has given up their games. */
export function discardOwn(): void {
  for (const { key } of storedItems().filter(isOwn))
    withStorage("local", (storage) => storage.removeItem(key));
}

function forgetIdleHeirs(storage: Storage): void {
  const texts = Object.values<string>(storage);
  for (const key of Object.keys(storage).filter((name) => name.startsWith(KEYS.heir)))
    if (!texts.some((text) => text.includes(key.slice(KEYS.heir.length)))) storage.removeItem(key);
}

/** The items keep their first owner's name, since another tab may still be writing them. */
export function handOver(owners: string[], heir: string): void {
  if (owners.length === 0) return;
  withStorage("local", forgetIdleHeirs);
  for (const owner of owners.filter((each) => each !== heir)) {
    heirs.set(owner, heir);
    withStorage("local", (storage) => storage.setItem(KEYS.heir + owner, heir));
  }
  ownerChanges.dispatchEvent(new Event("change"));
}

/** The guest that this tab's visitor has just become is the same person. */
export function becomeGuest(id: string): void {
  if (visitor) handOver([visitor], id);
}

/** Forgets where its user was, and what they had picked or pressed. What is filed under their id stays theirs. */
export function clearTab(userId: string): void {
  withStorage("session", (storage) => {
    for (const key of Object.keys(storage)) if (!key.includes(userId)) storage.removeItem(key);
  });
}

function takeTab(id: string): void {
  const before = withStorage("session", (storage) => storage.getItem(KEYS.tabOwner));
  if (before && ownerOf({ owner: before }) !== id) clearTab(before);
  // Whoever plays here after this user has gone is another visitor.
  visitor = undefined;
  withStorage("session", (storage) => {
    storage.removeItem(KEYS.visitor);
    storage.setItem(KEYS.tabOwner, id);
  });
}

export function setPageOwner(user: { id: string; guest: boolean } | null): void {
  Object.assign(pageOwner, { id: user?.id, isGuest: user?.guest });
  if (user) takeTab(user.id);
  ownerChanges.dispatchEvent(new Event("change"));
}

/** Ends after that time, or sooner if the network is back or the page changes hands. */
export function pauseForChange(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const over = new AbortController();
    function end(): void {
      clearTimeout(timer);
      over.abort();
      resolve();
    }
    const timer = setTimeout(end, ms);
    addEventListener("online", end, { signal: over.signal });
    ownerChanges.addEventListener("change", end, { signal: over.signal });
  });
}
