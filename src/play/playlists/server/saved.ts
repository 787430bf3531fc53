// The playlists that a member keeps for another party.
import { msg } from "#kernel/messages.ts";
import { fold } from "#kernel/text.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { commitChange, type Services, totalQuota } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { collection, findOne, newId } from "#platform/public/store.ts";
import { requireAccount } from "#site/public/server.ts";
import type { RoundPlan } from "../../parties/server/collections.ts";
import { planOf } from "../../parties/server/playlist.ts";
import type { PlaylistForm, PlaylistView, RoomSettings } from "../contract.ts";
import { lengthOf } from "../rules/length.ts";
import { LIMITS } from "../rules/limits.ts";

export interface Playlist {
  id: string;
  userId: string;
  name: string;
  /** The name, whatever its case. */
  nameKey: string;
  rounds: RoundPlan[];
  settings: RoomSettings;
  savedAt: number;
}

export const playlists = collection<Playlist>(
  "playlists",
  { fields: ["userId", "savedAt"] },
  { fields: ["userId", "nameKey"], unique: true },
);
export const playlistQuota = totalQuota(playlists, {
  owner: "userId",
  most: LIMITS.saved,
  what: msg("playlists"),
});

const { refusal } = defineRefusals({
  "playlists/not-yours": [403, "That playlist is another member's."],
  "playlists/not-found": [404, "There is no such playlist. It may have been deleted."],
});

/** Without the rounds that the site cannot play today. They stay stored, for when their game is back. */
export function toPlaylistView(playlist: Playlist, { formats }: Services): PlaylistView {
  const rounds = playlist.rounds.flatMap((round) => {
    const format = formats.all.get(round.format);
    const options = format?.options.safeParse(round.options).data;
    if (!format || !options || !formats.isOffered(format.id)) return [];
    return { ...round, options: { ...options }, practice: round.isPractice ?? false, title: format.title };
  });
  const { id, name, settings, savedAt } = playlist;
  return { id, name, rounds, settings, seconds: lengthOf(rounds), date: isoDate(savedAt) };
}

/** It replaces the member's playlist of the same name. */
export function savePlaylist(services: Services, userId: string, form: PlaylistForm): Promise<PlaylistView> {
  const { name, settings = {} } = form;
  const [nameKey, rounds] = [fold(name), form.rounds.map((round) => planOf(services, round))];
  return commitChange(services.store, userId, async (tx) => {
    await requireAccount(tx, userId);
    const before = await findOne(tx, playlists, { where: { userId, nameKey } });
    if (!before) await playlistQuota.require(tx, userId);
    const [id, savedAt] = [before?.id ?? newId(), services.clock.now()];
    const playlist = { id, userId, name, nameKey, rounds, settings, savedAt };
    await tx.put(playlists, playlist);
    return toPlaylistView(playlist, services);
  });
}

export function deletePlaylist({ store }: Services, userId: string, id: string): Promise<{ id: string }> {
  return commitChange(store, userId, async (tx) => {
    const playlist = await tx.get(playlists, id);
    if (!playlist) throw refusal("playlists/not-found");
    if (playlist.userId !== userId) throw refusal("playlists/not-yours");
    await tx.delete(playlists, { id });
    return { id };
  });
}
