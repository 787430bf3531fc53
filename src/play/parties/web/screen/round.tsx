import { type ReactNode, useCallback, useMemo, useState } from "react";
import { formatNumber, formatSeconds, LazyBoundary } from "#platform/public/ui.ts";
import type { LiveRow, Positions } from "../../../spectators.ts";
import { useWebFormat } from "../../../web/feature.ts";
import type { Live, PartyPositions, RoundView } from "../../contract.ts";
import { Commentary } from "./commentary.tsx";
import { Frame } from "./frame.tsx";
import { Knockout } from "./knockout.tsx";
import { racersOf } from "./order.ts";
import { Race } from "./race.tsx";
import classes from "./round.module.css";
import { useJingle, useTune } from "./sounds.ts";
import { useSecondsUntil } from "./timing.ts";
import type { Watched } from "./use-feed.ts";

const URGENT_SECONDS = 10;
const GO_MS = 1000;
const NO_ROWS: LiveRow[] = [];

function Clock({ endsAt, aheadMs }: { endsAt: string; aheadMs: number }): ReactNode {
  const left = useSecondsUntil(endsAt, aheadMs);
  const isUrgent = left <= URGENT_SECONDS;
  useTune(isUrgent ? "hurry" : "race");
  useJingle(isUrgent && "tick", left);
  return (
    <div role="timer" aria-label="Time left" className={classes.clock} data-urgent={isUrgent}>
      <b key={isUrgent ? left : "calm"}>{isUrgent ? left : formatSeconds(left)}</b>
    </div>
  );
}

interface RoundProps extends Watched {
  round: RoundView;
  live: Live | undefined;
  /** Time is up, and the points are still to come. */
  isOver: boolean;
}

export function Round({ party, aheadMs, socket, round, live, isOver }: RoundProps): ReactNode {
  const Stage = useWebFormat(round.format)?.Stage;
  const racers = useMemo(() => racersOf(party.players, round, live), [party, round, live]);
  const [isFromStart] = useState(() => Date.now() + aheadMs - Date.parse(round.startsAt) < GO_MS);
  useJingle(isOver ? "time" : isFromStart && "go");
  const onPositions = useCallback(
    (hear: (positions: Positions) => void) => {
      const listener = ({ players }: PartyPositions): void => hear(players);
      socket.on("party:positions", listener);
      return () => void socket.off("party:positions", listener);
    },
    [socket],
  );
  const finished = racers.filter(({ row }) => row.state === "finished").length;

  return (
    <Frame
      party={party}
      kicker={`Round ${round.number}`}
      title={round.title}
      clock={!isOver && <Clock endsAt={round.endsAt} aheadMs={aheadMs} />}
      news={
        isOver ? (
          <p>Counting the points…</p>
        ) : (
          <Commentary racers={racers} isKnockout={round.knockout}>
            <p>
              <b>{formatNumber(round.worth)} points</b> to win
              {finished > 0 && !round.knockout && ` · ${finished} of ${racers.length} done`}
            </p>
          </Commentary>
        )
      }
    >
      {Stage && (
        <div className={classes.stage}>
          <LazyBoundary>
            <Stage
              contestId={round.id}
              options={round.options}
              players={party.players}
              rows={live?.players ?? NO_ROWS}
              onPositions={onPositions}
            />
          </LazyBoundary>
        </div>
      )}
      {round.knockout ? (
        <Knockout racers={racers} />
      ) : (
        <Race round={round} racers={racers} isBesideStage={Stage !== undefined} />
      )}
      {isOver && <h2 className={classes.time}>Time!</h2>}
      {isFromStart && !isOver && (
        <div aria-hidden="true" className={classes.go}>
          Go!
        </div>
      )}
    </Frame>
  );
}
