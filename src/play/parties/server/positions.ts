// `party:positions`: where each player is in a game that the browser runs. Nothing is saved, and any of it may be lost.
import type { Services } from "#platform/public/server.ts";
import type { Position } from "../../spectators.ts";
import type { PartyPositions } from "../contract.ts";
import { perServer } from "./context.ts";
import { createPacer } from "./pacer.ts";
import { roomsOf } from "./rooms.ts";

const EVERY_MS = { screens: 100, phones: 200, processes: 50 };
/** A hundred phones that each heard of a hundred players would fill a classroom's wireless network. */
const MOST_ON_A_PHONE = 20;
/** A player who has been silent this long gives up their place among those. */
const FORGOTTEN_AFTER_MS = 3000;

type Audience = "screens" | "phones";
type Unsent = Map<string, Map<string, Position>>;

function note(unsent: Unsent, partyId: string, userId: string, position: Position): void {
  unsent.set(partyId, (unsent.get(partyId) ?? new Map()).set(userId, position));
}

function take(unsent: Unsent, partyId: string): PartyPositions | undefined {
  const players = unsent.get(partyId);
  unsent.delete(partyId);
  return players && { partyId, players: [...players] };
}

/** Gives the function that shows a player's position to their party, in every process. Only the latest is sent on. */
export const positionsOf = perServer(({ realtime, log }: Services) => {
  const unsent: Record<Audience | "processes", Unsent> = {
    screens: new Map(),
    phones: new Map(),
    processes: new Map(),
  };
  /** By party, the players whom its phones hear of, each with the timer that gives their place up. */
  const followed = new Map<string, Map<string, NodeJS.Timeout>>();

  function isFollowed(partyId: string, userId: string): boolean {
    const timers = followed.get(partyId) ?? new Map<string, NodeJS.Timeout>();
    if (timers.get(userId)?.refresh()) return true;
    if (timers.size >= MOST_ON_A_PHONE) return false;
    const forget = (): void => void (timers.delete(userId) && timers.size === 0 && followed.delete(partyId));
    followed.set(partyId, timers.set(userId, setTimeout(forget, FORGOTTEN_AFTER_MS).unref()));
    return true;
  }

  const teller = (audience: Audience) =>
    createPacer(EVERY_MS[audience], log, (partyId) => {
      const news = take(unsent[audience], partyId);
      if (news) realtime.channel.local.volatile.to(roomsOf(partyId)[audience]).emit("party:positions", news);
    });
  const tell = { screens: teller("screens"), phones: teller("phones") };

  function hear({ partyId, players }: PartyPositions): void {
    for (const [userId, position] of players) {
      note(unsent.screens, partyId, userId, position);
      if (isFollowed(partyId, userId)) note(unsent.phones, partyId, userId, position);
    }
    tell.screens(partyId);
    tell.phones(partyId);
  }

  const sendOn = realtime.volatile<PartyPositions>("parties:positions", hear);
  const tellProcesses = createPacer(EVERY_MS.processes, log, (partyId) => {
    const news = take(unsent.processes, partyId);
    if (news) sendOn(news);
  });

  return (partyId: string, userId: string, position: Position): void => {
    note(unsent.processes, partyId, userId, position);
    tellProcesses(partyId);
    hear({ partyId, players: [[userId, position]] });
  };
});
