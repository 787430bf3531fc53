import { type ReactNode, useCallback, useMemo, useState } from "react";
import { SECOND } from "#platform/public/shared.ts";
import { formatSeconds, Icon, LazyBoundary } from "#platform/public/ui.ts";
import type { LiveRow, Positions } from "../../../spectators.ts";
import { useWebFormat } from "../../../web/feature.ts";
import type { Live, PartyPositions, RoundView } from "../../contract.ts";
import { Commentary } from "./commentary.tsx";
import { Frame, Stakes } from "./frame.tsx";
import { shownRacersOf } from "./order.ts";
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

/** It stands in for a clock that the host has stopped. */
export function StoppedClock({ children }: { children: string | number }): ReactNode {
  return (
    <div role="timer" aria-label="Time left" className={classes.clock} data-paused>
      <b>
        <Icon name="pause" size="0.7em" />
        {children}
      </b>
    </div>
  );
}

export function PauseNews(): ReactNode {
  return <p className={classes.callout}>Paused. The clock stands still until the host goes on.</p>;
}

interface RoundProps extends Watched {
  round: RoundView;
  live: Live | undefined;
  /** Time is up, and the points are still to come. */
  isOver: boolean;
}

export function Round({ party, aheadMs, socket, round, live, isOver }: RoundProps): ReactNode {
  const Stage = useWebFormat(round.format)?.Stage;
  const racers = useMemo(() => shownRacersOf(party, round, live), [party, round, live]);
  const isTop = party.ranking === "top";
  const players = useMemo(
    () => (isTop ? racers.map(({ player }) => player) : party.players),
    [isTop, racers, party],
  );
  const isPaused = round.paused && !isOver;
  const [isFromStart] = useState(
    () => !round.paused && Date.now() + aheadMs - Date.parse(round.startsAt) < GO_MS,
  );
  useJingle(isOver ? "time" : isFromStart && "go");
  const onPositions = useCallback(
    (hear: (positions: Positions) => void) => {
      const listener = ({ players }: PartyPositions): void => hear(players);
      socket.on("party:positions", listener);
      return () => void socket.off("party:positions", listener);
    },
    [socket],
  );
  const finished = live?.finishedCount ?? 0;

  return (
    <Frame
      party={party}
      kicker={`Round ${round.number}`}
      title={round.title}
      clock={
        isPaused ? (
          <StoppedClock>{formatSeconds(Math.ceil((round.leftMs ?? 0) / SECOND))}</StoppedClock>
        ) : (
          !isOver && <Clock endsAt={round.endsAt} aheadMs={aheadMs} />
        )
      }
      news={
        isOver ? (
          <p>{round.practice || round.skipped ? "One moment…" : "Counting the points…"}</p>
        ) : isPaused ? (
          <PauseNews />
        ) : (
          <Commentary racers={racers}>
            <Stakes round={round} />
            {finished > 0 && (
              <p>
                {finished} of {party.playerCount} done
              </p>
            )}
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
              players={players}
              rows={live?.players ?? NO_ROWS}
              onPositions={onPositions}
            />
          </LazyBoundary>
        </div>
      )}
      <Race round={round} racers={racers} isBesideStage={Stage !== undefined} />
      {isOver && !round.skipped && <h2 className={classes.time}>Time!</h2>}
      {isPaused && <h2 className={classes.paused}>Paused</h2>}
      {isFromStart && !isOver && (
        <div aria-hidden="true" className={classes.go}>
          Go!
        </div>
      )}
    </Frame>
  );
}
