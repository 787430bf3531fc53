// One socket of the namespace, and whom it is logged in as.
import type { Caller } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { deviceRoom, userRoom } from "#platform/public/sockets.ts";
import type { Reader } from "#platform/public/store.ts";
import { followParty, hasJoinedParty } from "#play/public/server.ts";
import type { Accounts, Visitor } from "#site/public/server.ts";
import { format } from "./format.ts";
import { type Narrator, type SaysSocket, startNarrator } from "./narrator.ts";

export interface Visit {
  socket: SaysSocket;
  visitor: Visitor;
  /** The session of a guest who has not come to a party. */
  outsider?: string;
  narrator?: Narrator;
  stopFollowingParty?(): void;
}

/** A guest counts as logged in only once they have come to a party. */
export async function mayEnter(reader: Reader, { id, guest, scope }: Caller): Promise<boolean> {
  return !guest || (!scope?.isEmpty && hasJoinedParty(reader, id));
}

export function leave(visit: Visit): void {
  visit.narrator?.stop();
  visit.stopFollowingParty?.();
  visit.outsider = undefined;
  [visit.socket.data.token, visit.narrator, visit.stopFollowingParty] = [undefined, undefined, undefined];
  for (const room of visit.socket.rooms) if (room !== visit.socket.id) visit.socket.leave(room);
}

export function enter(services: Services, visit: Visit, token: string, caller: Caller): void {
  leave(visit);
  if (!visit.socket.connected) return;
  visit.socket.join([userRoom(caller.id), deviceRoom(caller.deviceId)]);
  [visit.socket.data.token, visit.narrator] = [token, startNarrator(services, visit.socket, caller)];
  services.log.info(
    { socket: visit.socket.id, userId: caller.id, username: caller.username },
    "Socket Says: logged in",
  );
}

/** Their socket stays as good as logged out, until they join a party on it or get a game in one. */
export function keepOutside(visit: Visit, token: string, guest: Caller): void {
  visit.outsider = token;
  visit.socket.join(userRoom(guest.id));
}

/** The player's game has changed. */
export async function catchUp(services: Accounts, visit: Visit): Promise<void> {
  const token = visit.outsider;
  if (!token) return visit.narrator?.catchUp();
  const guest = await services.authenticate(token);
  if (guest && !guest.scope?.isEmpty && visit.outsider === token) enter(services, visit, token, guest);
}

/** From now on the party's rounds of Socket Says begin on this socket. It follows one party at a time. */
export function attendParty(services: Services, visit: Visit, partyId: string, userId: string): void {
  const { socket } = visit;
  visit.stopFollowingParty?.();
  if (!socket.connected) return;
  visit.stopFollowingParty = followParty(services, { partyId, userId, format: format.id }, (party) =>
    party ? socket.emit("party:changed", party) : socket.emit("party:left", { partyId }),
  );
}
