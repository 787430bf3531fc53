import { badInput, Refusal, requireAccess } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { createAnswerer, type Handlers, type PlayerSocket } from "#platform/public/sockets.ts";
import { logSetback } from "#platform/public/store.ts";
import type { Accounts } from "#site/public/server.ts";
import { type PartyRequests, type PartyView, requests } from "../contract.ts";
import { briefly } from "../excerpts.ts";
import { newsOf, startWatching, watcherOf } from "./broadcasts.ts";
import { loadParty, refusal, requireSeat } from "./context.ts";
import { startRoundAttempt } from "./hosting.ts";
import { liveOf, positionsOf } from "./live.ts";
import { toPartyView } from "./views.ts";

function handlersFor(services: Services, socket: PlayerSocket): Handlers<PartyRequests> {
  const { store } = services;

  function requireWatcher(): { partyId: string; userId: string } {
    const { partyId, userId } = watcherOf(socket) ?? {};
    if (!partyId || !userId) throw refusal("parties/not-in");
    return { partyId, userId };
  }

  return {
    async "party:watch"({ partyId: asked, brief = false }, caller) {
      const { screenOf } = socket.data;
      const userId = screenOf ? undefined : requireAccess(caller, "session").id;
      const partyId = asked ?? screenOf;
      if (!partyId) throw badInput({ partyId: "partyId is required." });
      if (screenOf && partyId !== screenOf) throw refusal("parties/not-in");
      if (userId) await requireSeat(store, partyId, userId);

      // Before it is read, so that no change falls between the two.
      await startWatching({ socket, partyId, userId, brief });
      const found = await loadParty(store, partyId);
      const extent = userId && userId !== found.hostId ? { excerptFor: userId } : { brief };
      const party = await toPartyView(store, services, found, extent);
      newsOf(services).noteWatcher(partyId);
      liveOf(services).refresh(partyId);
      return { party };
    },
    async "party:progress"({ progress }) {
      const { partyId, userId } = requireWatcher();
      liveOf(services).show(partyId, { userId, progress });
      return {};
    },
    async "party:position"({ position }) {
      const { partyId, userId } = requireWatcher();
      positionsOf(services)(partyId, userId, position);
      return {};
    },
  };
}

export function serve(accounts: Accounts): void {
  const answer = createAnswerer(accounts, requests);
  for (const start of [newsOf, liveOf, positionsOf]) start(accounts);
  accounts.realtime.channel.on("connection", (socket) => answer(socket, handlersFor(accounts, socket)));
}

/**
 * For a client that has no page to lead it into a round, such as a terminal. Starts the player's attempt whenever a
 * round of that format begins, and reports the party at each change: `undefined` once they have no seat. Gives the way to stop.
 */
export function followParty(
  services: Services,
  { partyId, userId, format }: { partyId: string; userId: string; format: string },
  onChange: (party: PartyView | undefined) => void,
): () => void {
  const { clock, log } = services;
  let cancelTimer = (): void => {};

  function enter(): void {
    startRoundAttempt(services, userId, partyId).catch((err) => {
      const isEarly = err instanceof Refusal && err.code === "contests/not-open-yet";
      if (isEarly) cancelTimer = clock.at(clock.now() + 1, enter);
      else if (!(err instanceof Refusal)) logSetback(log, err, "A party's round could not be entered");
    });
  }

  const stopListening = newsOf(services).listen(partyId, (party) => {
    cancelTimer();
    const isSeated = party?.players.some((player) => player.userId === userId);
    const round = party?.rounds.at(-1);
    const isDue =
      round?.status === "running" &&
      round.format === format &&
      !round.standings.some(({ user }) => user.id === userId);
    if (isSeated && isDue) cancelTimer = clock.at(Date.parse(round.startsAt), enter);
    if (!isSeated) stopListening();
    onChange(party && isSeated ? briefly(party) : undefined);
  });
  return () => {
    stopListening();
    cancelTimer();
  };
}
