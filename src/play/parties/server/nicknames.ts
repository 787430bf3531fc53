// Which nickname a seat gets: one that is free in the room, and fit for the big screen.
import { randomInt } from "node:crypto";
import { hasRole } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import {
  isRosterName,
  isRudeName,
  nameGuests,
  posesAsStaff,
  skeletonOf,
  spells,
  type User,
  users,
} from "#site/public/server.ts";
import { identityKey } from "#site/public/shared.ts";
import { LIMITS } from "../rules/limits.ts";
import { friendlyName } from "../rules/nicknames.ts";
import { type Party, type PartySeat, playersOf, refusal, seats } from "./collections.ts";

type Keys = Required<Pick<PartySeat, "nicknameKey" | "nicknameShape">>;
type Name = Keys & { nickname: string; namedBy: PartySeat["namedBy"] };
type Named = Pick<PartySeat, "nickname" | "nicknameKey" | "nicknameShape">;

/**
 * Two nicknames are the same if either of these is. One key cannot do both: Cyrillic В looks like B, and its lower case
 * does not look like b. What draws nothing tells no two apart.
 */
function keysOf(nickname: string): Keys {
  const drawn = nickname
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[\s\u2800]+/g, " ")
    .replace(/^[\s\p{M}]+/u, "")
    .trim();
  return { nicknameKey: skeletonOf(identityKey(drawn)), nicknameShape: skeletonOf(drawn) };
}

export function isSameName(nickname: string): (other: Named) => boolean {
  const { nicknameKey, nicknameShape } = keysOf(nickname);
  return (other) => {
    // A seat of an earlier release has no shape, and a key that ignores only case.
    const held = other.nicknameShape ? other : keysOf(other.nickname ?? "");
    return held.nicknameKey === nicknameKey || held.nicknameShape === nicknameShape;
  };
}

function refuse(code: "parties/nickname-taken" | "parties/nickname-refused"): never {
  throw refusal(code, { fields: { nickname: refusal(code).text } });
}

/** Unless one of the others has it. */
function exactly(others: Named[], nickname: string): Name {
  if (others.some(isSameName(nickname))) refuse("parties/nickname-taken");
  return { nickname, ...keysOf(nickname), namedBy: undefined };
}

/** With a number, if need be. */
function numbered(others: Named[], usual: string): Name {
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? ` ${number}` : "";
    const nickname = [...usual].slice(0, LIMITS.nickname - suffix.length).join("") + suffix;
    if (!others.some(isSameName(nickname))) return exactly([], nickname);
  }
}

export function generatedName({ language }: Party, others: Named[]): Name {
  for (;;) {
    const nickname = friendlyName(randomInt, language);
    if (!others.some(isSameName(nickname))) return { ...exactly([], nickname), namedBy: "generator" };
  }
}

/** A visitor has no `userId` yet. */
interface Wish {
  userId?: string;
  nickname?: string;
}

async function isTooRude(reader: Reader, party: Party, { userId, nickname = "" }: Wish): Promise<boolean> {
  return !party.allowRudeWords && isRudeName(nickname) && !(await isRosterName(reader, userId, nickname));
}

export async function nameByHost(
  reader: Reader,
  party: Party,
  others: Named[],
  wish: Required<Wish>,
): Promise<Name> {
  if (await isTooRude(reader, party, wish)) refuse("parties/nickname-refused");
  return exactly(others, wish.nickname);
}

/** The host and the staff may say what they are. */
async function isRefused(
  reader: Reader,
  party: Party,
  user: User | undefined,
  nickname: string,
): Promise<boolean> {
  if (await isTooRude(reader, party, { userId: user?.id, nickname })) return true;
  if (user && (user.id === party.hostId || hasRole(user, "moderator"))) return false;
  const host = nickname !== user?.username && (await reader.get(users, party.hostId));
  // A given name alone is other people's too.
  const hostsNames = host ? [host.username, ...(host.name.includes(" ") ? [host.name] : [])] : [];
  const isPosing =
    posesAsStaff(nickname) ||
    hostsNames.some((name) => spells(nickname, name) || isSameName(nickname)({ nickname: name }));
  return isPosing && !(await isRosterName(reader, user?.id, nickname));
}

/** For someone who joins, comes back, or asks for another nickname. A visitor has no `user` yet. */
export async function chooseName(
  reader: Reader,
  party: Party,
  others: Named[],
  { user, before, wanted }: { user?: User; before?: PartySeat; wanted?: string },
): Promise<Name> {
  const { nickname: held, namedBy } = before ?? {};
  const isGenerated = party.nicknames === "generated" && user?.id !== party.hostId;
  if (held && (namedBy === "host" || (namedBy && isGenerated))) return { ...numbered(others, held), namedBy };
  if (isGenerated) return generatedName(party, others);
  if (wanted !== undefined && !(held && party.locked)) {
    const name = exactly(others, wanted);
    return (await isRefused(reader, party, user, wanted)) ? refuse("parties/nickname-refused") : name;
  }
  const usual = held ?? user?.nickname ?? user?.username;
  if (usual === undefined) return generatedName(party, others);
  if (!(await isRefused(reader, party, user, usual))) return { ...numbered(others, usual), namedBy };
  return usual === user?.username ? refuse("parties/nickname-refused") : generatedName(party, others);
}

/** After the host has made the rules stricter: whoever's name they no longer allow gets a generated one. */
export async function renameUnfit(tx: Transaction, services: Services, party: Party): Promise<void> {
  const players = await playersOf(tx, party.id);
  const isChosen = ({ userId, namedBy }: PartySeat): boolean => !namedBy && userId !== party.hostId;
  const renamed: PartySeat[] = [];
  for (const seat of players) {
    const isUnfit = (party.nicknames === "generated" && isChosen(seat)) || (await isTooRude(tx, party, seat));
    if (!isUnfit) continue;
    // A name that is being given up can be taken only afterwards, so in a very full room some get a number.
    const taken = [...players, ...renamed];
    const name =
      taken.length < LIMITS.players
        ? generatedName(party, taken)
        : numbered(taken, friendlyName(randomInt, party.language));
    renamed.push({ ...seat, ...name, namedBy: "generator" });
  }
  await tx.putMany(seats, renamed);
  await nameGuests(tx, services, renamed);
}
