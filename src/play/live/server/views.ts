// Who may see a room, and what they are told of it.
import { type Caller, requireAccess } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { publicUsers } from "#site/public/server.ts";
import type { ReplayView, RoomView } from "../contract.ts";
import { inputs, type RoomKind, readSeats, refusal, type StoredRoom } from "./collections.ts";

export interface Asker {
  caller: Caller | undefined;
  screen: { tokens?: string[]; screenOf?: string };
}

/** At a party they are the party's, whose host may hide one or remove its player. */
async function namesOf(
  { store, rooms }: Services,
  { id, isRound }: StoredRoom,
  userIds: string[],
): Promise<Map<string, string>> {
  return new Map(
    isRound
      ? (await rooms.playersOf(store, id)).map(({ userId, nickname }) => [userId, nickname])
      : [...(await publicUsers(store, userIds))].map(([userId, { username }]) => [userId, username]),
  );
}

/** As a watcher sees it. */
export async function toRoomView(services: Services, stored: StoredRoom): Promise<RoomView> {
  const { store, rooms } = services;
  const { id, game, rulesVersion, status, restarts, isRound, isPaused } = stored;
  const seated = await readSeats(store, stored);
  const names = await namesOf(
    services,
    stored,
    seated.flatMap(({ userId }) => userId ?? []),
  );
  const seats = seated.map(({ userId, name }) =>
    userId && names.has(userId) ? { userId, name: names.get(userId) ?? "" } : { name },
  );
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
