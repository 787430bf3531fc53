// Sketch on the big screen. Every size is in ems.

import { useElementSize } from "@mantine/hooks";
import { type CSSProperties, type ReactNode, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { Confetti, formatNumber, formatOrdinal, t, useTimed } from "#platform/public/ui.ts";
import { elapsedMs, type MatchProps } from "#play/public/client.ts";
import { Face, useJingle, useTune } from "#play/public/ui.ts";
import { doodle } from "../rules/doodles.ts";
import type { Captioned, SketchView, Stage, Winner } from "../rules/view.ts";
import { momentOf, PODIUM, REVEAL, useBeat } from "./beats.ts";
import { Loop, Replay, Still } from "./paper.tsx";
import classes from "./screen.module.css";
import { Word } from "./word.tsx";

type Props = Omit<MatchProps, "act">;

function delayed(at: number, stepSeconds: number): CSSProperties {
  return { animationDelay: `${at * stepSeconds}s` };
}

function Notice({
  title,
  text,
  children,
}: {
  title: string;
  text?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={classes.notice}>
      <h2>{title}</h2>
      {children}
      <p>{text}</p>
    </div>
  );
}

function Drawing(): ReactNode {
  const [samples] = useState(() =>
    ["sun", "cat", "sailing boat"].map((word, at) => doodle(word, seededRandom(at))),
  );
  return (
    <Notice title={t("Draw your secret word")} text={t("It is on your phone. No letters and no numbers!")}>
      <div className={classes.samples}>
        {samples.map((drawing) => (
          <Loop key={drawing} drawing={drawing} label={t("An example")} />
        ))}
      </div>
    </Notice>
  );
}

const MOST_BACKS = 8;

function Checking({ match, count }: Pick<Props, "match"> & { count: number }): ReactNode {
  const isFirst = match.phase === "check";
  return (
    <Notice
      title={isFirst ? t("Pencils down!") : t("The gallery is about to open")}
      text={
        match.lengthMs === null
          ? t("The host is having a look first.")
          : isFirst
            ? t("Get ready to guess.")
            : t("{count, plural, one {# drawing} other {# drawings}} to choose from.", { count })
      }
    >
      <div className={classes.backs} aria-hidden="true">
        {range(Math.min(count, MOST_BACKS)).map((at) => (
          <i key={at} style={delayed(at, 0.12)}>
            ?
          </i>
        ))}
      </div>
    </Notice>
  );
}

function Person({ match, player }: Pick<Props, "match"> & { player: string }): ReactNode {
  return (
    <>
      <Face userId={player} size={48} />
      <bdi>{match.names[player] ?? t("Someone")}</bdi>
    </>
  );
}

function Guesses({ match, stage }: Props & { stage: Stage }): ReactNode {
  const { blanks, wrong, right, named } = stage;
  useJingle(/[^_ '’-]/.test(blanks) && "lead", blanks);
  return (
    <>
      <h2 className={classes.word}>
        <Word text={blanks} ems={5} wrapsAt={0.6} />
      </h2>
      <ul className={classes.feed} aria-label={t("Wrong guesses")}>
        {wrong.map(({ player, text, isWarm }) => (
          <li key={player + text} data-warm={isWarm}>
            {isWarm && <em>{t("guess|Warm")}</em>}
            <bdi>{text}</bdi>
            <small>
              <bdi>{match.names[player]}</bdi>
            </small>
          </li>
        ))}
      </ul>
      <ul className={classes.right} aria-label={t("Right guesses")}>
        {named.slice(-1).map(({ player }) => (
          <li key={player}>
            <Person match={match} player={player} />
            <b>
              {right > 1
                ? t("{count, plural, one {and # more got it!} other {and # more got it!}}", {
                    count: right - 1,
                  })
                : t("aftername|got it!")}
            </b>
          </li>
        ))}
      </ul>
    </>
  );
}

function Result({ match, stage, leaders }: Props & { stage: Stage }): ReactNode {
  const { artist, right, named, result: { word = "", guessers = 0, earned = 0 } = {} } = stage;
  const beat = useBeat(match, REVEAL);
  useJingle(beat === 0 && (right > 0 ? "winner" : "nobody"));
  useJingle(right > 0 && beat === REVEAL.quickest && "finish");
  useJingle(earned > 0 && beat === REVEAL.artist && "lead");
  return (
    <>
      <h2 className={classes.word}>
        <Word text={word} ems={5} wrapsAt={0.6} isRevealed />
      </h2>
      {beat < REVEAL.leaders && (
        <p className={classes.tally}>
          {right > 0
            ? t("{count, plural, one {# of {total} got it} other {# of {total} got it}}", {
                count: right,
                total: guessers,
              })
            : t("Nobody got it!")}
        </p>
      )}
      {beat === REVEAL.leaders ? (
        <div className={classes.leaders}>{leaders}</div>
      ) : (
        <ul className={classes.gains}>
          {beat >= REVEAL.quickest &&
            named.map(({ player, points = 0 }, at) => (
              <li key={player} style={delayed(at, 0.3)}>
                <Person match={match} player={player} />
                <b>+{formatNumber(points)}</b>
              </li>
            ))}
          {beat >= REVEAL.quickest &&
            right === 0 &&
            stage.wrong.slice(0, 4).map(({ player, text }, at) => (
              <li key={player + text} style={delayed(at, 0.3)} data-wrong>
                <bdi>{text}</bdi>
              </li>
            ))}
          {beat >= REVEAL.artist && earned > 0 && (
            <li data-artist>
              <small>{t("The artist")}</small>
              <Person match={match} player={artist} />
              <b>+{formatNumber(earned)}</b>
            </li>
          )}
        </ul>
      )}
    </>
  );
}

function Staged(props: Props & { stage: Stage }): ReactNode {
  const { match, stage } = props;
  return (
    <div className={classes.stage}>
      <div className={classes.easel}>
        <Replay match={match} stage={stage} />
      </div>
      <div className={classes.side}>
        <p className={classes.byline}>
          <b>{t("{number} of {total}", { number: stage.number, total: stage.of })}</b>
          <Person match={match} player={stage.artist} />
        </p>
        {stage.result ? <Result {...props} /> : <Guesses {...props} />}
      </div>
    </div>
  );
}

/** A caption's height and a gap are shares of a frame's width. */
const WALL = { caption: 0.24, gap: 0.07, perPage: 21, pageMs: 5000 };

/** The widest at which that many fit the box. */
function frameWidthFor(count: number, box: { width: number; height: number }): number {
  const { caption, gap } = WALL;
  const widths = range(count).map((at) =>
    Math.min(
      box.width / (at + 1) / (1 + gap),
      box.height / Math.ceil(count / (at + 1)) / (1 + caption + gap),
    ),
  );
  return Math.floor(Math.max(...widths));
}

/** A gallery too large to read at once turns its pages. */
function Wall({
  match,
  title,
  wall,
}: Pick<Props, "match"> & { title: string; wall: Captioned[] }): ReactNode {
  const pages = Math.max(1, Math.ceil(wall.length / WALL.perPage));
  const size = Math.ceil(wall.length / pages);
  const page = useTimed((now) => Math.floor(elapsedMs(match, now) / WALL.pageMs) % pages);
  const { ref, ...box } = useElementSize<HTMLUListElement>();
  const width = frameWidthFor(size, box);
  useJingle("tally", page);
  return (
    <div className={classes.gallery}>
      <h2>
        {title} {pages > 1 && <small>{t("{number} of {total}", { number: page + 1, total: pages })}</small>}
      </h2>
      <ul ref={ref} style={{ gap: width * WALL.gap }}>
        {wall.slice(page * size, (page + 1) * size).map(({ id, word }, at) => (
          <li key={id} style={{ width, ...delayed(at, 1.2 / size) }}>
            <Still match={match} id={id} label={t("A drawing of: {word}", { word })} />
            <bdi style={{ fontSize: `min(2.8em, ${width * Math.min(0.17, 1.8 / word.length)}px)` }}>
              {word}
            </bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Podium({ match, podium }: Pick<Props, "match"> & { podium: Winner[] }): ReactNode {
  const beat = useBeat(match, PODIUM);
  const isNew = podium.some((winner) => momentOf(winner) === beat);
  useJingle(beat === PODIUM.roll ? "roll" : isNew && (beat === PODIUM.first ? "champion" : "step"), beat);
  return (
    <div className={classes.gallery}>
      <h2>
        {podium.filter(({ place }) => place === 1).length > 1
          ? t("The room's favourites")
          : t("The room's favourite")}
      </h2>
      <ol className={classes.podium}>
        {podium.map((winner, at) => {
          const { id, word, artist, place, votes, points } = winner;
          return (
            <li key={id} data-place={place} style={{ order: at % 2 ? -at : at }}>
              {beat < momentOf(winner) ? (
                <i data-rolling={beat === PODIUM.roll}>?</i>
              ) : (
                <div>
                  <Still match={match} id={id} label={t("A drawing of: {word}", { word })} />
                  <b>{formatOrdinal(place)}</b>
                  <p>
                    <Person match={match} player={artist} />
                  </p>
                  <small>
                    <bdi>{word}</bdi>
                  </small>
                  <small>
                    {t("{count, plural, one {# vote} other {# votes}}", { count: votes })} · +
                    {formatNumber(points)}
                  </small>
                </div>
              )}
            </li>
          );
        })}
      </ol>
      {beat === PODIUM.first && <Confetti />}
    </div>
  );
}

const WALL_TITLES: Record<string, string> = {
  vote: msg("Vote for your favourite"),
  final: msg("The final: vote again!"),
  winners: msg("The gallery"),
};
const TUNES: Record<string, "lobby" | "race"> = {
  draw: "lobby",
  guess: "race",
  vote: "lobby",
  final: "race",
};

export default function Screen(props: Props): ReactNode {
  const { match } = props;
  const { phase, step, paused, ended } = match;
  const { handedIn, stage, wall, podium }: SketchView = Object(match.view);
  useTune(!paused && !ended && (TUNES[phase] ?? false));
  useJingle(
    !ended && (phase === "check" ? "time" : (phase === "guess" || phase === "galleryCheck") && "shuffle"),
    step,
  );
  if (ended) return null;
  if (phase === "draw") return <Drawing />;
  if (handedIn !== undefined) return <Checking match={match} count={handedIn} />;
  if (stage) return <Staged key={stage.id} {...props} stage={stage} />;
  if (podium?.length) return <Podium match={match} podium={podium} />;
  if (wall?.length) return <Wall key={step} match={match} title={t(WALL_TITLES[phase] ?? "")} wall={wall} />;
  return <Notice title={wall ? t("The gallery is empty") : t("On to the next one")} />;
}
