// The party of `pitstop demo`. Nobody can log in as its players, so anyone may look at it, as its big screen does.
import { type Caller, Refusal } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { findOne } from "#platform/public/store.ts";
import { playOut } from "../../matches/server/bots.ts";
import type { DemoVisit } from "../../part.ts";
import type { PartyView } from "../contract.ts";
import { forScreen } from "../excerpts.ts";
import { LIMITS } from "../rules/limits.ts";
import { loadParty, parties } from "./collections.ts";
import { endParty, openParty } from "./hosting.ts";
import { saveParty } from "./roster.ts";
import { startRound } from "./rounds.ts";
import { joinParty } from "./seating.ts";
import { toPartyView } from "./views.ts";

const VISITOR = { address: "", userAgent: "pitstop demo" };

/** Bots play a round of each match game that has one, and the party ends. The first player hosts. */
export async function holdDemoParty(
  services: Services,
  players: { caller: Caller; nickname: string }[],
  pace: Pick<DemoVisit, "random" | "wait">,
): Promise<void> {
  const { store, formats } = services;
  const playable = [...formats.all.values()].filter(({ id, match }) => match?.bot && formats.isOffered(id));
  const bots = players.map(({ caller }) => caller);
  const [host] = bots;
  if (!host || playable.length === 0) return;
  // With no origin, its links are paths, which fit whatever address the site gets.
  const { id, code } = await openParty(services, host, {}, "");
  for (const { caller, nickname } of players) await joinParty(services, VISITOR, caller, { code, nickname });
  for (const { id: format } of playable.slice(0, LIMITS.rounds)) {
    const round = await startRound(services, host.id, id, { format }).catch((error: unknown) => {
      // Such as a game for a larger room.
      if (!(error instanceof Refusal)) throw error;
    });
    if (!round?.matchId) continue;
    pace.wait(LIMITS.countdownMs);
    // The engine waits only for those who have been heard from lately.
    function wait(ms: number): void {
      pace.wait(ms);
      for (const bot of bots) services.realtime.presence.note(bot.id);
    }
    await playOut(services, round.matchId, bots, { ...pace, wait });
  }
  await endParty(services, host.id, id);
  await store.transaction(id, async (tx) =>
    saveParty(tx, services, { ...(await loadParty(tx, id)), isDemo: true }),
  );
}

export async function readDemoParty(services: Services): Promise<PartyView | null> {
  const party = await findOne(services.store, parties, { where: { isDemo: true } });
  return party ? forScreen(await toPartyView(services.store, services, party, "")) : null;
}
