import { msg } from "#kernel/messages.ts";
import { badInput, requireAccess } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { createAnswerer, type Handlers, type PlayerSocket } from "#platform/public/sockets.ts";
import type { Accounts } from "#site/public/server.ts";
import { type PartyRequests, requests } from "../contract.ts";
import { forScreen } from "../excerpts.ts";
import { newsOf, startWatching, watcherOf } from "./broadcasts.ts";
import { loadParty, loadSeated, refusal } from "./collections.ts";
import { liveOf, positionsOf, reactionsOf } from "./live.ts";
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
      if (!partyId) throw badInput({ partyId: msg("partyId is required.") });
      if (screenOf && partyId !== screenOf) throw refusal("parties/not-in");
      if (userId) await loadSeated(store, partyId, userId);

      // Before it is read, so that no change falls between the two.
      await startWatching({ socket, partyId, userId, brief });
      const found = await loadParty(store, partyId);
      const { hostId } = found;
      const view = await toPartyView(store, services, found, userId ?? hostId, {
        brief: brief || (userId ?? hostId) !== hostId,
      });
      newsOf(services).noteWatcher(partyId);
      liveOf(services).refresh(partyId);
      return { party: userId ? view : forScreen(view) };
    },
    async "party:progress"({ progress }) {
      const { partyId, userId } = requireWatcher();
      liveOf(services).show(partyId, { userId, progress });
      return {};
    },
    async "party:react"({ reaction }) {
      const { partyId, userId } = requireWatcher();
      await reactionsOf(services)(partyId, userId, reaction);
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
  for (const start of [newsOf, liveOf, positionsOf, reactionsOf]) start(accounts);
  accounts.realtime.channel.on("connection", (socket) => answer(socket, handlersFor(accounts, socket)));
}
