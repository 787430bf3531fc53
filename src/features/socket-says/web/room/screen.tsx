// The big screen is the toy: it lights and sounds the pads for the whole room, and shows who drops out. Sizes are in ems.
import { type CSSProperties, type ReactNode, useEffect } from "react";
import { clamp } from "#kernel/numbers.ts";
import { Confetti, Trans, t } from "#platform/public/ui.ts";
import type { MatchProps } from "#play/public/client.ts";
import { Face, useJingle } from "#play/public/ui.ts";
import type { RoomView } from "../../rules/match.ts";
import { useRound } from "../play/use-round.ts";
import { Symbols } from "../symbols.tsx";
import { soundEnding } from "../toy/tones.ts";
import { Toy } from "../toy/toy.tsx";
import { useLights } from "../toy/use-lights.ts";
import { droppedWords, endingWords, Hub, usePhase, viewOf } from "./match.tsx";
import classes from "./room.module.css";

type Match = MatchProps["match"];
type Player = NonNullable<RoomView["players"]>[number];

/** A face with its name takes about this many square ems at size 1, and the field has `area` of them. */
const FIELD = { area: 1000, perPlayer: 36, largest: 2.3, namedDownTo: 0.7, withoutNames: 1.35 };
/** Those who drop out together fall one after another, within this long. */
const FALLS_WITHIN_SECONDS = 0.9;
const MOST_ON_THE_BENCH = 24;

/** Those who are left grow as their number shrinks. */
function Field({ match, players }: { match: Match; players: Player[] }): ReactNode {
  const size = clamp(Math.sqrt(FIELD.area / FIELD.perPlayer / (players.length + 2)), 0.4, FIELD.largest);
  const isNamed = size >= FIELD.namedDownTo;
  const falling = match.phase === "result" ? players.filter(({ outIn }) => outIn !== undefined) : [];
  return (
    <ul
      className={classes.field}
      aria-label={t("Still in")}
      data-named={isNamed}
      style={{ fontSize: `${isNamed ? size : size * FIELD.withoutNames}em` }}
    >
      {players.map((player) => {
        const { id, hasAnswered } = player;
        const at = falling.indexOf(player);
        const state = at >= 0 ? "out" : match.phase === "result" ? "passed" : hasAnswered && "answered";
        const style: CSSProperties = {
          animationDelay: `${Math.max(0, at / falling.length) * FALLS_WITHIN_SECONDS || 0}s`,
        };
        return (
          <li key={id} data-state={state} style={style}>
            <Face userId={id} size="3.6em" />
            <bdi hidden={!isNamed}>{match.names[id]}</bdi>
          </li>
        );
      })}
    </ul>
  );
}

function Bench({ count, players }: { count: number; players: Player[] }): ReactNode {
  const latest = players.toSorted((a, b) => b.score - a.score).slice(0, MOST_ON_THE_BENCH);
  return (
    <div className={classes.bench}>
      {count > 0 && <b>{t("{count} out", { count })}</b>}
      {latest.map(({ id }) => (
        <Face key={id} userId={id} size="2.2em" />
      ))}
    </div>
  );
}

function Ending({ match }: { match: Match }): ReactNode {
  const [{ winner }, [headline, detail]] = [viewOf(match), endingWords(match)];
  useJingle(winner ? "champion" : "time");
  return (
    <div className={classes.ending}>
      {winner && <Face userId={winner} size="16em" />}
      <h2>{headline}</h2>
      <p>{detail}</p>
    </div>
  );
}

function headlineOf(match: Match): string {
  if (match.phase === "result") return droppedWords(match);
  return match.phase === "ready" ? t("Get ready") : match.phase === "show" ? t("Watch!") : t("Your turn!");
}

export default function Screen({ match }: Omit<MatchProps, "act">): ReactNode {
  const [view, phase, lights] = [viewOf(match), usePhase(match), useLights()];
  const { set, round, sequence, players = [], winner, dropped, standing, entrants } = view;
  const { step } = useRound(phase, undefined, lights);
  const isResult = match.phase === "result";
  const hasFallen = isResult && dropped.count > 0;
  useEffect(() => void (hasFallen && soundEnding(false)), [hasFallen]);
  useJingle(isResult && !hasFallen && "lead", match.step);

  const isOver = match.phase === "finish" || match.ended;
  const isBenched = ({ outIn }: Player): boolean => outIn !== undefined && outIn < round;
  const isStripShown = hasFallen || (phase?.name === "show" && step === "glance");
  return (
    <div className={classes.wall}>
      {isOver && winner && <Confetti />}
      <div className={classes.simon} inert>
        <Toy
          set={set}
          lit={lights.lit}
          mood={hasFallen ? "lost" : match.phase === "show" ? "watching" : "idle"}
          onPress={() => {}}
        >
          <Hub match={match} phase={phase} />
        </Toy>
      </div>
      {isOver ? (
        <Ending match={match} />
      ) : (
        <div className={classes.room}>
          <h2 key={match.step} data-phase={hasFallen ? "out" : match.phase}>
            {headlineOf(match)}
          </h2>
          <div className={classes.strip}>
            {isStripShown && sequence && <Symbols set={set} symbols={sequence} />}
          </div>
          {players.length > 0 ? (
            <Field match={match} players={players.filter((player) => !isBenched(player))} />
          ) : (
            <p key={standing} className={classes.count}>
              <Trans id="<b>{standing}</b> still in" values={{ standing }} components={{ b: <b /> }} />
            </p>
          )}
          <Bench count={entrants - standing} players={players.filter(isBenched)} />
        </div>
      )}
    </div>
  );
}
