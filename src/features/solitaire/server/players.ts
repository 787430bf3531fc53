import { commitChange, type Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import { requireAccount } from "#site/public/server.ts";
import type { Stats } from "../contract.ts";
import { NO_GAMES, type PlayRecord } from "../rules/record.ts";
import { type TableSettings, USUAL_SETTINGS } from "../rules/table-settings.ts";
import { MODES, type Mode } from "../rules/variant.ts";
import { VARIANTS, type VariantId } from "../rules/variants.ts";
import { type Player, players } from "./collections.ts";

export async function loadPlayer(reader: Reader, id: string): Promise<Player> {
  return (await reader.get(players, id)) ?? { id };
}

/** A best time from before there was played time stands for both. */
export function recordOf(player: Player, mode: Mode): PlayRecord {
  return { ...NO_GAMES, bestPlayedSeconds: player[mode]?.bestSeconds ?? null, ...player[mode] };
}

export function dailyOf(player: Player, variant: VariantId): Player["daily"] {
  return variant === "klondike" ? player.daily : player.dailies?.[variant];
}

export function withDaily(player: Player, variant: VariantId, daily: Player["daily"]): Player {
  return variant === "klondike"
    ? { ...player, daily }
    : { ...player, dailies: { ...player.dailies, [variant]: daily } };
}

export async function readStats(
  reader: Reader,
  userId: string,
  variant: VariantId | "all" = "all",
): Promise<Stats> {
  const player = await loadPlayer(reader, userId);
  const stats: Stats = { played: 0, won: 0, playedSeconds: 0 };
  for (const mode of MODES.filter((each) => variant === "all" || each in VARIANTS[variant].modes)) {
    const record = recordOf(player, mode);
    stats[mode] = record;
    for (const total of ["played", "won", "playedSeconds"] as const) stats[total] += record[total];
  }
  return stats;
}

export async function readSettings(reader: Reader, userId: string): Promise<TableSettings> {
  return { ...USUAL_SETTINGS, ...(await loadPlayer(reader, userId)).settings };
}

export function changeSettings(
  { store }: Services,
  userId: string,
  changes: Partial<TableSettings>,
): Promise<TableSettings> {
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    const player = await loadPlayer(tx, userId);
    const settings = { ...player.settings, ...changes };
    await tx.put(players, { ...player, settings });
    return { ...USUAL_SETTINGS, ...settings };
  });
}
