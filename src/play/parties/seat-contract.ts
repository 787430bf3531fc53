// Taking a seat through a game's own namespace, for a client that has no page, such as a terminal.
import type { SocketRequests } from "#platform/public/contract.ts";
import { joinBody, joinReply, type PartyView } from "./contract.ts";

export const seatRequests = {
  "party:join": { admitsOutsiders: true, input: joinBody, reply: joinReply },
} satisfies SocketRequests;

export interface SeatEvents {
  /** After `party:join`. Only the last round has its standings. */
  "party:changed"(party: PartyView): void;
  "party:left"(payload: { partyId: string }): void;
}
