// One socket of the namespace, and whom it is logged in as.
import type { Caller } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { deviceRoom, userRoom } from "#platform/public/sockets.ts";
import type { Reader } from "#platform/public/store.ts";
import { isSeatedGuest, type SocketSeat } from "#play/public/server.ts";
import type { Accounts, Visitor } from "#site/public/server.ts";
import { type Narrator, type SaysSocket, startNarrator } from "./narrator.ts";

export interface Visit {
  socket: SaysSocket;
  visitor: Visitor;
  /** The session of a guest who has no seat in any room. */
  outsider?: string;
  narrator?: Narrator;
  seat?: SocketSeat;
}

/** A guest counts as logged in only once they have a seat in a room. */
export async function mayEnter(reader: Reader, caller: Caller): Promise<boolean> {
  return !caller.guest || isSeatedGuest(reader, caller);
}

export function leave(visit: Visit): void {
  visit.narrator?.stop();
  visit.seat?.stop();
  visit.outsider = undefined;
  [visit.socket.data.token, visit.narrator] = [undefined, undefined];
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

/** Their socket stays as good as logged out, until they take a seat on it or their room begins a game. */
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
