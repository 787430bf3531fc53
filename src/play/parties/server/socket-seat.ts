// Answers `seatRequests` on a socket of a game's own namespace, so that the game need know nothing of parties.
import type { DefaultEventsMap, Socket } from "socket.io";
import type { Caller } from "#platform/public/http.ts";
import type { Handlers } from "#platform/public/sockets.ts";
import type { Reader } from "#platform/public/store.ts";
import type { Accounts, Visitor } from "#site/public/server.ts";
import type { PartyView } from "../contract.ts";
import { briefly, leadersOf, ownRowsIn, withOwnRows } from "../excerpts.ts";
import type { SeatEvents, seatRequests } from "../seat-contract.ts";
import { newsOf } from "./broadcasts.ts";
import { hasJoinedParty, joinParty } from "./seating.ts";

interface Client {
  socket: Socket<DefaultEventsMap, SeatEvents>;
  visitor: Visitor;
  /** The session of a guest whom the namespace does not count as logged in. They keep their account. */
  outsider(): string | undefined;
  logIn(token: string): Promise<void>;
}

export interface SocketSeat {
  handlers: Handlers<typeof seatRequests>;
  /** The socket has closed, or is no longer that user's. It hears no more of their room. */
  stop(): void;
}

/** Whether that guest has come to play in a room. */
export async function isSeatedGuest(reader: Reader, { id, scope }: Caller): Promise<boolean> {
  return !scope?.isEmpty && hasJoinedParty(reader, id);
}

function excerptOf(party: PartyView, userId: string): PartyView {
  if (party.ranking === "top") return withOwnRows(leadersOf(party), ownRowsIn(party)(userId));
  return { ...briefly(party), arrivals: [], claims: [] };
}

/** Reports the party at each change, and `undefined` once they have no seat. It follows a room that plays again. */
function followParty(
  services: Accounts,
  { partyId, userId }: { partyId: string; userId: string },
  onChange: (party: PartyView | undefined) => void,
): () => void {
  function onNews(party: PartyView | undefined): void {
    const isSeated = party?.players.some((player) => player.userId === userId);
    if (!isSeated || party?.nextId) stopListening();
    if (party?.nextId && isSeated) stopListening = newsOf(services).listen(party.nextId, onNews);
    else onChange(party && isSeated ? excerptOf(party, userId) : undefined);
  }
  let stopListening = newsOf(services).listen(partyId, onNews);
  return () => stopListening();
}

/** A socket follows one party at a time. */
export function socketSeat(services: Accounts, { socket, visitor, outsider, logIn }: Client): SocketSeat {
  let stopFollowing: (() => void) | undefined;
  function stop(): void {
    stopFollowing?.();
    stopFollowing = undefined;
  }
  const handlers: SocketSeat["handlers"] = {
    async "party:join"(form, caller) {
      const brought = caller ? undefined : outsider();
      const known = caller ?? (brought ? await services.authenticate(brought) : undefined);
      const joined = await joinParty(services, visitor, known, form);
      const [token, partyId] = [joined.token ?? brought, joined.party.id];
      if (token) await logIn(token);
      stop();
      if (socket.connected)
        stopFollowing = followParty(services, { partyId, userId: joined.userId }, (party) =>
          party ? socket.emit("party:changed", party) : socket.emit("party:left", { partyId }),
        );
      return joined;
    },
  };
  return { handlers, stop };
}
