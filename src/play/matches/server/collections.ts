import type { Act } from "#kernel/match-game.ts";
import type { Scored } from "#kernel/match-referee.ts";
import { msg } from "#kernel/messages.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { collection, type Migration, type Range, type Reader, sortable } from "#platform/public/store.ts";
import { LIMITS } from "../limits.ts";

/** Where a match stands. Every request reads it, so it is small, and no player's act writes it. */
export interface Match {
  id: string;
  contestId: string;
  /** The format's id, and the version of its rules. */
  game: string;
  gameVersion: number;
  /** The contest's setup that is its content. */
  setupId: string;
  /** The only player of a self-paced match. */
  userId?: string;
  phase: string;
  step: number;
  revision: number;
  /** When the phase began, moved on by its pauses and outages. */
  clockStart: number;
  lengthMs?: number;
  pausedAt?: number;
  /** Outages before this have been given back. */
  creditedUntil: number;
  /** The phase takes no more acts, and is being ended. */
  isEnding?: true;
  /** It was over as it began, so there is no phase to end. */
  hasNoPhase?: true;
  /** Until it has ended: when the tick is to look at it. */
  dueAt?: number;
  endedAt?: number;
  /** Its game had a fault, so it ends with no points. */
  hasFailed?: true;
  /** A self-paced one's contest has closed. */
  isClosed?: true;
}

/** By the match's id. */
export interface MatchState extends Scored {
  id: string;
  revision: number;
}

/** Appended to the journal. Its id names its place, so a second act for that place is never stored. */
export interface StoredAct extends Omit<Act, "player"> {
  id: string;
  userId: string;
  /** Random. It stands for the act in its step's `Tally`. */
  token: string;
  /** A hash of what was sent, to tell a repeat from a change. */
  sent: string;
}

/** The acts that a step was ended with. One that arrived as it ended may be stored and not among them. */
export interface Tally {
  id: string;
  phase: string;
  tokens: string[];
}

export const matches = collection<Match>(
  "matches",
  { fields: ["dueAt"] },
  { fields: ["userId"] },
  { fields: ["contestId"] },
);
export const states = collection<MatchState>("matchStates");
export const acts = collection<StoredAct>("matchActs", { fields: ["userId"] });
export const tallies = collection<Tally>("matchTallies");

const statesAsDocuments = collection<{ id: string; state?: unknown; json?: string }>("matchStates");

/** As a document, a state within its limit could be too large or too deep for MongoDB. */
export const storeStatesAsText: Migration = {
  async step(tx, place = "") {
    const batch = await tx.find(statesAsDocuments, { where: { id: { gt: place } }, by: "id", limit: 20 });
    await tx.putMany(
      statesAsDocuments,
      batch.map(({ state, ...rest }) => ({ json: JSON.stringify(state ?? null), ...rest })),
    );
    return batch.at(-1)?.id;
  },
};

export function stepId(matchId: string, step: number): string {
  return `${matchId}/${sortable(step, 4)}`;
}

/** Place 0 is for the act with which a player is done. */
export function actId(matchId: string, step: number, userId: string, place: number): string {
  return `${stepId(matchId, step)}/${userId}/${sortable(place, 3)}`;
}

export function isFinalAct({ id }: StoredAct): boolean {
  return id.endsWith(`/${sortable(0, 3)}`);
}

/** The ids that go on from this one. */
export function under(id: string): Range<string> {
  return { gt: `${id}/`, lt: `${id}0` };
}

export function toAct({ userId, action, value, ms }: StoredAct): Act {
  return { player: userId, action, value, ms };
}

/** Of one step, or of one player in it, in order of arrival. */
export async function readActs(
  reader: Reader,
  { id, step }: Pick<Match, "id" | "step">,
  userId?: string,
): Promise<StoredAct[]> {
  const prefix = stepId(id, step) + (userId ? `/${userId}` : "");
  const found = await reader.find(acts, { where: { id: under(prefix) }, by: "id" });
  return found.sort((a, b) => a.ms - b.ms || Number(isFinalAct(a)) - Number(isFinalAct(b)));
}

export const { refusal } = defineRefusals({
  "matches/no-such-action": [400, "That cannot be done in this phase."],
  "matches/value-too-long": [
    400,
    msg("An action's value has at most {limit} characters, as JSON.", { limit: LIMITS.value }),
  ],
  "matches/bad-value": [400, "An action's value cannot be nested that deeply, or hold a null character."],
  "matches/action-failed": [400, "The game could not take that."],
  "matches/not-in": [403, "You are not in this match."],
  "matches/not-playing": [403, "You are watching this match. Join the party as a player to take part."],
  "matches/not-host": [403, "Only the host can do this."],
  "matches/no-pause": [403, "The clock of an event or a duel cannot be stopped."],
  "matches/not-found": [404, "There is no such match."],
  "matches/no-report": [404, "This game has no report."],
  "matches/not-closed": [409, "The answers are shown once the event or duel has closed."],
  "matches/past-step": [409, "Too late: the game has moved on."],
  "matches/already-acted": [409, "You have answered already, and that answer stands."],
  "matches/too-many-acts": [409, "You cannot do that again in this phase."],
  "matches/paused": [409, "The host has paused the game."],
  "matches/ended": [409, "This match has ended."],
});

export async function loadMatch(reader: Reader, id: string): Promise<Match> {
  const match = await reader.get(matches, id);
  if (!match) throw refusal("matches/not-found");
  return match;
}
