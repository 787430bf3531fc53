// Who may see a room, and what they are told of it.
import { type Caller, requireAccess } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { ReplayView, RoomView } from "../contract.ts";
import { inputs, type RoomKind, readSeats, refusal, type StoredRoom } from "./collections.ts";

export interface Asker {
  caller: Caller | undefined;
  screen: { tokens?: string[]; screenOf?: string };
}

/** As a watcher sees it. At a party the names are the party's, whose host may hide one or remove its player. */
export async function toRoomView({ store, rooms }: Services, stored: StoredRoom): Promise<RoomView> {
  const { id, game, rulesVersion, status, restarts, isRound, isPaused } = stored;
  let seats = await readSeats(store, stored);
  if (isRound) {
    const names = new Map(
      (await rooms.playersOf(store, id)).map(({ userId, nickname }) => [userId, nickname]),
    );
    seats = seats.map(({ userId, name }) => {
      if (!userId) return { name };
      return names.has(userId) ? { userId, name: names.get(userId) ?? "" } : { name: "" };
    });
  }
  return {
    id,
    game,
    rulesVersion,
    status: isPaused ? "paused" : status,
    restarts,
    contestId: isRound ? id : null,
    setup: JSON.parse(stored.setup),
    seats,
    seat: null,
    showsOnlyTop: isRound === true && (await rooms.settingsOf(store, id)).showsOnlyTop,
  };
}

/** The same with the asker's seat. It throws for one who may not look. */
export async function viewFor(
  services: Services,
  kind: RoomKind | undefined,
  view: RoomView,
  { caller, screen }: Asker,
): Promise<RoomView> {
  const { store, rooms, privacy } = services;
  const seat = view.seats.findIndex(({ userId }) => userId !== undefined && userId === caller?.id);
  if (seat >= 0) return { ...view, seat };
  if (view.contestId === null) {
    if (privacy.isPrivate) requireAccess(caller, "user");
    await kind?.requireWatcher?.(services, view.id, caller);
    return view;
  }
  if (caller && (await rooms.roleOf(store, view.id, caller.id))) return view;
  if (await rooms.isScreen(store, view.id, screen)) return view;
  await services.requireVisible({ kind: "contest", id: view.id }, caller?.id);
  requireAccess(caller, "session");
  throw refusal("live/not-in");
}

export async function toReplayView(
  { store }: Services,
  stored: StoredRoom,
  view: RoomView,
): Promise<ReplayView> {
  const { ticks, outcome } = stored;
  if (ticks === undefined || outcome === undefined) throw refusal("live/no-replay");
  const records = await store.find(inputs, { where: { roomId: stored.id } });
  records.sort((a, b) => (a.id < b.id ? -1 : 1));
  return { ...view, ticks, outcome: JSON.parse(outcome), inputs: records.map((record) => record.inputs) };
}
