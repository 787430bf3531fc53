// A round in which the room shares one game. The game draws the scene, and this the clock, the news and the host's button.

import { useHotkeys } from "@mantine/hooks";
import { type ReactNode, useEffect, useState } from "react";
import type { Socket } from "socket.io-client";
import { useAction } from "#platform/public/client.ts";
import type { ReplyOf } from "#platform/public/contract.ts";
import { SECOND } from "#platform/public/shared.ts";
import { LazyBoundary, Trans, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { MatchNews, MatchRequests, MatchView } from "../../../matches/contract.ts";
import { type Heard, newer, orderMatch, troubleOf, useLeftMs } from "../../../matches/web/feed.ts";
import { Leaders } from "../../../matches/web/leaders.tsx";
import { useWebFormat } from "../../../web/feature.ts";
import type { RoundView } from "../../contract.ts";
import { Face } from "../face.tsx";
import { Frame, Stakes } from "./frame.tsx";
import rounds from "./round.module.css";
import { PauseNews, StoppedClock } from "./round.tsx";
import classes from "./screen.module.css";
import { playArrival, useJingle } from "./sounds.ts";
import type { Watched } from "./use-feed.ts";

const URGENT_SECONDS = 5;
const RETRY_MS = 2 * SECOND;

function useWatchedMatch(
  socket: Socket,
  matchId: string,
): [match: Heard | undefined, done: number, of: number] {
  const [match, setMatch] = useState<Heard>();
  const [acted, setActed] = useState<MatchNews["match:acted"]>();
  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    const hear = (news: MatchView): void =>
      setMatch((known) => (news.id === matchId ? newer(known, news) : known));
    function watch(): void {
      socket.emit("match:watch", { matchId }, (reply: ReplyOf<MatchRequests["match:watch"]>) => {
        if (reply.ok) hear(reply);
        else retry = setTimeout(watch, RETRY_MS);
      });
    }
    socket.on("connect", watch).on("match:changed", hear).on("match:acted", setActed);
    watch();
    return () => {
      clearTimeout(retry);
      socket.off("connect", watch).off("match:changed", hear).off("match:acted", setActed);
    };
  }, [socket, matchId]);
  return [match, acted?.id === matchId && acted.step === match?.step ? acted.done : 0, acted?.of ?? 0];
}

function Clock({ match }: { match: Heard }): ReactNode {
  const left = Math.ceil((useLeftMs(match, 100) ?? 0) / SECOND);
  const isUrgent = left <= URGENT_SECONDS && (match.lengthMs ?? 0) > 2 * URGENT_SECONDS * SECOND;
  useJingle(isUrgent && !match.paused && left > 0 && "tick", left);
  if (match.paused) return <StoppedClock>{left}</StoppedClock>;
  return (
    <div role="timer" aria-label={t("Time left")} className={rounds.clock} data-urgent={isUrgent}>
      <b key={isUrgent ? left : "calm"}>{left}</b>
    </div>
  );
}

/** For a host whose own computer is the big screen. A presenter's remote sends these keys. */
function NextButton({ match }: { match: Heard }): ReactNode {
  const next = useAction({ mutationFn: () => orderMatch(match, "next") });
  useHotkeys([
    ["ArrowRight", () => next.mutate()],
    ["PageDown", () => next.mutate()],
  ]);
  return (
    <button type="button" className={classes.button} onClick={({ detail }) => detail <= 1 && next.mutate()}>
      {match.lengthMs === null ? t("Next") : t("Move on")}
    </button>
  );
}

function LeaderFace({ userId }: { userId: string }): ReactNode {
  return <Face userId={userId} size={48} />;
}

export function SharedRound({
  party,
  socket,
  round,
  matchId,
}: Watched & { round: RoundView; matchId: string }): ReactNode {
  const [match, done, of] = useWatchedMatch(socket, matchId);
  const { Screen, clocklessPhases } = useWebFormat(round.format) ?? {};
  const isHostHere = useUser()?.id === party.hostId;
  useEffect(() => void (done > 0 && playArrival(done)), [done]);
  return (
    <Frame
      party={party}
      kicker={t("Round {number}", { number: round.number })}
      title={t(round.title)}
      clock={
        match && match.leftMs !== null && !clocklessPhases?.includes(match.phase) && <Clock match={match} />
      }
      news={
        match && (
          <>
            {isHostHere && !match.ended && <NextButton match={match} />}
            {match.paused && <PauseNews />}
            {!match.paused && done > 0 && (
              <p>
                <Trans
                  id="<b>{done, number} of {players, number}</b> are in"
                  values={{ done, players: of }}
                  components={{ b: <b /> }}
                />
              </p>
            )}
            {!match.paused && round.practice && <Stakes round={round} />}
          </>
        )
      }
    >
      {match?.view === null && <h2 className={classes.trouble}>{troubleOf(match)}</h2>}
      {Screen && match && match.view !== null && (
        <LazyBoundary>
          <Screen match={match} leaders={<Leaders leaders={match.leaders} Face={LeaderFace} />} />
        </LazyBoundary>
      )}
    </Frame>
  );
}
