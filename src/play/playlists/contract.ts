import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { date, line, listOf, listQuery, optional, whole } from "#platform/public/contract.ts";
import { partyEditBody, plannedRound, playlistRound } from "../parties/contract.ts";
import { LIMITS as PARTY_LIMITS } from "../parties/rules/limits.ts";
import { AUDIENCES, LIMITS } from "./rules/limits.ts";

const settings = partyEditBody
  .pick({ nicknames: true, ranking: true, inviteSignUp: true, allowRudeWords: true })
  .describe("Fields for PUT /api/parties/{id}");
export type RoomSettings = z.output<typeof settings>;

const plan = z.object({
  rounds: z.array(plannedRound),
  seconds: z.int().describe("About how long it all takes, with briefings, results and the podium"),
  settings,
});
export type Plan = z.output<typeof plan>;

export const presetsQuery = z.object({
  players: optional(whole(0, PARTY_LIMITS.players)).describe("Leaves out the games that hold fewer"),
});
const preset = plan.extend({ audience: z.enum(AUDIENCES), minutes: z.int() }).meta({ id: "Preset" });
export type Preset = z.output<typeof preset>;
export const presetList = z.object({ items: z.array(preset) });

export const playlistBody = z.object({
  name: line().min(1, msg("Give it a name.")).max(LIMITS.name),
  rounds: z.array(playlistRound).min(1).max(PARTY_LIMITS.playlist),
  settings: optional(settings),
});
export type PlaylistForm = z.output<typeof playlistBody>;

export const savedPlaylist = plan.extend({ id: z.string(), name: z.string(), date }).meta({ id: "Playlist" });
export type PlaylistView = z.output<typeof savedPlaylist>;
export const playlistsQuery = listQuery(["date"], "desc", LIMITS.saved);
export const playlistList = listOf(savedPlaylist);
