// Punchline on the big screen. Every size is in ems.

import { type ReactNode, useEffect } from "react";
import { range } from "#kernel/numbers.ts";
import { Confetti, formatNumber, t } from "#platform/public/ui.ts";
import { type MatchProps, useBeats } from "#play/public/client.ts";
import { Face, FitText, playArrival, useJingle, useTune } from "#play/public/ui.ts";
import type { PunchlineView } from "../rules/view.ts";
import {
  authorOf,
  BEAT,
  HIDDEN,
  kickerOf,
  outcomeOf,
  type ShownPair,
  useRevealBeat,
  verdictOf,
  winnerOf,
  worthOf,
} from "./reveal.ts";
import classes from "./screen.module.css";

type Match = MatchProps["match"];

const MOST_BUBBLES = 60;
/** When each answer of a pair lands. */
const LANDINGS_MS = [0, 900];

/** While everyone is busy on their phone. A bubble stands for something that is in, and tells nothing of it. */
function Busy({
  title,
  line,
  arrived,
  worth,
}: {
  title: string;
  line: string;
  arrived: number;
  worth?: string;
}): ReactNode {
  useEffect(() => void (arrived > 0 && playArrival(arrived)), [arrived]);
  return (
    <div className={classes.busy}>
      {worth && <strong>{worth}</strong>}
      <h2 key={title}>{title}</h2>
      <p>{line}</p>
      <div aria-hidden="true" style={{ fontSize: arrived > 24 ? "0.62em" : "1em" }}>
        {range(Math.min(arrived, MOST_BUBBLES)).map((at) => (
          <i key={at} data-look={at % 4}>
            {[t("Ha!"), "?!", t("laugh|Hee"), "!!!", t("Ho ho")][at % 5]}
          </i>
        ))}
      </div>
    </div>
  );
}

function Corner({
  pair,
  at,
  beat,
  names,
}: {
  pair: ShownPair;
  at: number;
  beat: number;
  names: Match["names"];
}): ReactNode {
  const { text = null, result } = pair.sides[at] ?? {};
  const outcome = beat >= BEAT.points ? outcomeOf(pair, at) : undefined;
  return (
    <div className={classes.corner} data-side={at} data-outcome={outcome}>
      <div className={classes.votes}>
        {result && beat >= BEAT.votes && !pair.areTwins && (
          <>
            <b>{t("{count, plural, one {# vote} other {# votes}}", { count: result.votes })}</b>
            {result.voters.map((voter, place) => (
              <span key={voter} style={{ animationDelay: `${0.15 + place * 0.16}s` }}>
                <Face userId={voter} size="3.4em" />
              </span>
            ))}
          </>
        )}
      </div>
      <div className={classes.bubble} data-look={at} data-hidden={text === null}>
        <p>
          <FitText>{text ?? t(HIDDEN)}</FitText>
        </p>
      </div>
      {outcome === "won" && <strong className={classes.verdict}>{verdictOf(pair)}</strong>}
      <div className={classes.author}>
        {result && beat >= BEAT.authors && (
          <div>
            {result.author && <Face userId={result.author} size="5.5em" />}
            <bdi>{authorOf(result, names)}</bdi>
            {beat >= BEAT.points && result.points > 0 && <b>+{formatNumber(result.points)}</b>}
          </div>
        )}
      </div>
    </div>
  );
}

function Duel({ match, pair }: { match: Match; pair: ShownPair }): ReactNode {
  const { phase, step, names } = match;
  const beat = useRevealBeat(match);
  const landed = useBeats(match, phase === "vote" ? LANDINGS_MS : []);
  const winner = winnerOf(pair)?.result;
  const fanfare = !winner
    ? "step"
    : winner.author === null
      ? "nobody"
      : winner.isSweep
        ? "champion"
        : "winner";
  useJingle(phase === "prompt" && "shuffle", step);
  useJingle(landed > 0 && "count", landed);
  useJingle(phase === "reveal" && ([false, "tally", "lead", fanfare] as const)[beat], step);
  return (
    <div className={classes.duel} data-alone={phase === "prompt"}>
      <header>
        <small>{kickerOf(pair)}</small>
        <h2>
          <FitText key={String(phase === "prompt")}>{pair.prompt}</FitText>
        </h2>
      </header>
      {pair.sides.length > 0 && (
        <div className={classes.ring}>
          <Corner pair={pair} at={0} beat={beat} names={names} />
          <span className={classes.versus}>{t("or")}</span>
          <Corner pair={pair} at={1} beat={beat} names={names} />
          {phase === "vote" && <p className={classes.call}>{t("Vote on your phone")}</p>}
          {beat >= BEAT.points && !winner && <strong className={classes.verdict}>{verdictOf(pair)}</strong>}
        </div>
      )}
      {beat >= BEAT.points && winner?.author && winner.isSweep && <Confetti />}
    </div>
  );
}

function Summary({ match, view, leaders }: Omit<MatchProps, "act"> & { view: PunchlineView }): ReactNode {
  const best = view.summary?.best;
  useJingle(best ? "finish" : "nobody", match.step);
  if (!best) return <Busy title={t("Lost for words")} line={t("There was no answer to show.")} arrived={0} />;
  return (
    <div className={classes.summary}>
      <div>
        <h2>{t("The room's favourite")}</h2>
        <p className={classes.asked}>
          <FitText>{best.prompt}</FitText>
        </p>
        <div className={classes.bubble} data-look={2}>
          <p>
            <FitText>{best.text}</FitText>
          </p>
        </div>
        <div className={classes.author}>
          <div>
            <Face userId={best.author} size="5.5em" />
            <bdi>{authorOf(best, match.names)}</bdi>
          </div>
        </div>
      </div>
      <aside aria-label={t("Standings")}>{leaders}</aside>
    </div>
  );
}

export default function Screen({ match, leaders }: Omit<MatchProps, "act">): ReactNode {
  const view: PunchlineView = Object(match.view);
  const { phase, step, paused, ended, lengthMs } = match;
  const { pair, arrived = 0 } = view;
  useTune(
    !paused && !ended && (phase === "write" || phase === "heats" ? "lobby" : phase === "vote" && "race"),
  );
  useJingle(phase === "check" && "time", step);
  if (ended) return null;
  if (pair) return <Duel key={pair.number} match={match} pair={pair} />;
  if (phase === "scores") return <Summary match={match} view={view} leaders={leaders} />;
  if (phase === "heats")
    return (
      <Busy
        key="heats"
        title={t("Vote on your phone")}
        line={t("The funniest answers go to the big screen.")}
        arrived={arrived}
      />
    );
  if (phase === "check")
    return (
      <Busy
        title={t("Pens down!")}
        line={lengthMs === null ? t("The host is reading the answers.") : t("Here come the answers.")}
        arrived={arrived}
      />
    );
  return (
    <Busy
      title={t("Be funny")}
      line={t("Finish the two prompts on your phone.")}
      arrived={arrived}
      worth={worthOf(view)}
    />
  );
}
