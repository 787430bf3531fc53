import { useThrottledValue } from "@mantine/hooks";
import type { ReactNode } from "react";
import { formatNumber } from "../../../ui/format.ts";
import type { RoundView } from "../../contract.ts";
import { Borrowed, useFeature } from "./borrowed.tsx";
import { Chip, Lane, type MarkName, Score } from "./entry.tsx";
import { Field } from "./field.tsx";
import { race } from "./layout.ts";
import type { Racer } from "./order.ts";

/** Figures change at once, but places wait for the last glide, or nobody could follow a name. */
const REORDER_EVERY_MS = 900;
/** Without a goal the leader is this far along, so that there is always road ahead. */
const LEADER_SHARE = 0.92;

function markOf({ player, row }: Racer): MarkName | undefined {
  if (row.state === "finished") return "finished";
  return player.connected ? undefined : "away";
}

export function Race({ round, racers }: { round: RoundView; racers: Racer[] }): ReactNode {
  const Tile = useFeature(round.feature)?.formats?.[round.format]?.Tile;
  const ranked = useThrottledValue(racers, REORDER_EVERY_MS);
  const latest = new Map(racers.map((racer) => [racer.player.userId, racer]));
  const full = round.goal ?? Math.max(1, ...racers.map(({ row }) => row.score)) / LEADER_SHARE;
  return (
    <Field label="Live ranking" items={ranked} idOf={({ player }) => player.userId} arrange={race}>
      {(seated, { isLane }) => {
        const racer = latest.get(seated.player.userId) ?? seated;
        const { player, row } = racer;
        const entry = {
          userId: player.userId,
          nickname: player.nickname,
          place: seated.row.score > 0 ? seated.row.place : 0,
          mark: markOf(racer),
          share: row.score / full,
        };
        const figure = formatNumber(Math.round(row.score));
        if (!isLane) return <Chip {...entry}>{figure}</Chip>;
        const score = <Score note={round.columns[0]?.label ?? ""}>{figure}</Score>;
        return (
          <Lane {...entry} hasFinishLine={round.goal !== null}>
            <Borrowed fallback={score}>{Tile ? <Tile row={row} round={round} /> : score}</Borrowed>
          </Lane>
        );
      }}
    </Field>
  );
}
