import type { ReactNode } from "react";
import { formatNumber } from "#platform/public/ui.ts";
import { formatFigure } from "../../../contests/web/figures.ts";
import type { RoundView } from "../../contract.ts";
import { Borrowed, useFeature } from "./borrowed.tsx";
import { Chip, Lane, type MarkName, Score } from "./entry.tsx";
import { Field } from "./field.tsx";
import { type Area, type Box, grid, race } from "./layout.ts";
import type { Racer } from "./order.ts";
import { useSeating } from "./use-seating.ts";

/** Without a goal the leader is this far along, so that there is always road ahead. */
const LEADER_SHARE = 0.92;
const CHIP_STEPS = 40;
const SHORT_LIST = 12;

function markOf({ player, row }: Racer): MarkName | undefined {
  if (row.state === "finished") return "finished";
  return player.connected ? undefined : "away";
}

interface RaceProps {
  round: RoundView;
  racers: Racer[];
  /** A stage shows everyone, and leaves room for only a short list. */
  isBesideStage: boolean;
}

function shortList(count: number, area: Area): Box[] {
  return grid(count, area, area.height / (SHORT_LIST * 1.6));
}

export function Race({ round, racers, isBesideStage }: RaceProps): ReactNode {
  const Tile = useFeature(round.feature)?.formats?.[round.format]?.Tile;
  const ranked = useSeating(racers).slice(0, isBesideStage ? SHORT_LIST : undefined);
  const latest = new Map(racers.map((racer) => [racer.player.userId, racer]));
  // Where a time decides, the score only puts the players in order.
  const [deciding] = round.columns;
  const full = round.goal ?? Math.max(1, ...racers.map(({ row }) => row.score)) / LEADER_SHARE;
  return (
    <Field
      label="Live ranking"
      items={ranked}
      idOf={({ player }) => player.userId}
      arrange={isBesideStage ? shortList : race}
    >
      {(seated, { isLane }) => {
        const racer = latest.get(seated.player.userId) ?? seated;
        const { player, row } = racer;
        const entry = {
          userId: player.userId,
          nickname: player.nickname,
          place: row.score > 0 ? seated.row.place : 0,
          mark: markOf(racer),
          share: row.score / full,
        };
        const figure =
          deciding?.kind === "milliseconds"
            ? formatFigure(deciding, row.result[deciding.key])
            : formatNumber(Math.round(row.score));
        // Rounded, so that a leader's every point does not redraw the whole pack.
        if (!isLane)
          return (
            <Chip {...entry} share={Math.round(entry.share * CHIP_STEPS) / CHIP_STEPS}>
              {figure}
            </Chip>
          );
        const score = <Score note={deciding?.label ?? ""}>{figure}</Score>;
        return (
          <Lane {...entry} hasFinishLine={round.goal !== null}>
            <Borrowed fallback={score}>{Tile ? <Tile row={row} /> : score}</Borrowed>
          </Lane>
        );
      }}
    </Field>
  );
}
