import { type ReactNode, useEffect, useRef, useState } from "react";
import { formatNumber, LazyBoundary, t } from "#platform/public/ui.ts";
import { formatFigure } from "../../../contests/web/figures.ts";
import { useWebFormat } from "../../../web/feature.ts";
import type { RoundView } from "../../contract.ts";
import { Chip, Lane, type MarkName, Score } from "./entry.tsx";
import { Field } from "./field.tsx";
import { type Area, type Box, grid, race } from "./layout.ts";
import { type Racer, withLeaders } from "./order.ts";

/** The least time between two changes of order. Nobody could find a name in a pack that never stood still. */
const REST_MS = { leaders: 700, pack: 3000 };
const SMALL_FIELD = 8;
const LEADERS_OF_A_CROWD = 3;
const LOOK_EVERY_MS = 100;

/** The order to show, which follows the race at a pace that the eye can. */
function useSteadyOrder(racers: Racer[]): Racer[] {
  const [seated, setSeated] = useState(racers);
  const last = useRef({ leaders: 0, pack: 0, whole: racers });
  useEffect(() => {
    function look(): void {
      const [now, before] = [performance.now(), last.current];
      if (racers === before.whole || now - before.leaders < REST_MS.leaders) return;
      const count = racers.length > SMALL_FIELD ? LEADERS_OF_A_CROWD : racers.length;
      const haveLeadersChanged = racers
        .slice(0, count)
        .some(({ row }, at) => row.userId !== seated[at]?.row.userId || row.place !== seated[at].row.place);
      if (now - before.pack >= REST_MS.pack || racers.length !== seated.length) {
        last.current = { leaders: now, pack: now, whole: racers };
        setSeated(racers);
      } else if (haveLeadersChanged) {
        before.leaders = now;
        setSeated(withLeaders(seated, racers, count));
      }
    }
    look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [racers, seated]);
  return seated;
}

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
  isBesideStage?: boolean;
  label?: string;
}

function shortList(count: number, area: Area): Box[] {
  return grid(count, area, area.height / (SHORT_LIST * 1.6));
}

export function Race({ round, racers, isBesideStage, label = t("Live ranking") }: RaceProps): ReactNode {
  const format = useWebFormat(round.format);
  // A tile shows a game in progress.
  const Tile = round.final ? undefined : format?.Tile;
  const ranked = useSteadyOrder(racers).slice(0, isBesideStage ? SHORT_LIST : undefined);
  const latest = new Map(racers.map((racer) => [racer.player.userId, racer]));
  // Where a time decides, the score only puts the players in order.
  const [deciding] = round.columns;
  const full = round.goal ?? Math.max(1, ...racers.map(({ row }) => row.score)) / LEADER_SHARE;
  return (
    <Field
      label={label}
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
        const score = <Score note={deciding ? t(deciding.label) : ""}>{figure}</Score>;
        return (
          <Lane {...entry} hasFinishLine={round.goal !== null}>
            <LazyBoundary fallback={score}>{Tile ? <Tile row={row} /> : score}</LazyBoundary>
          </Lane>
        );
      }}
    </Field>
  );
}
