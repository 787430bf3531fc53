// A room's game on a player's own device. It lights the pads too, so a remote player needs no big screen.
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { SECOND } from "#platform/public/shared.ts";
import { Confetti, MuteButton, Spoken, t } from "#platform/public/ui.ts";
import type { MatchProps } from "#play/public/client.ts";
import type { Phase } from "../../phase.ts";
import type { RoomView } from "../../rules/match.ts";
import { verdict } from "../../rules/verdict.ts";
import { announcement } from "../play/announcement.ts";
import { Beads, HEADLINES } from "../play/playing.tsx";
import { Comparison } from "../play/result.tsx";
import { type Round, useRound } from "../play/use-round.ts";
import { Symbols } from "../symbols.tsx";
import { Toy, usePadKeys } from "../toy/toy.tsx";
import { PRESS_MS, useLights } from "../toy/use-lights.ts";
import { droppedWords, endingWords, Hub, usePhase, viewOf } from "./match.tsx";
import classes from "./room.module.css";

/** An answer may be complete before the show's time is up. It is sent once answers are taken, until the server has it. */
function useAnswering({ match, act }: MatchProps): {
  answer(id: string, round: number, symbols: string[]): void;
} {
  const [held, setHeld] = useState<{ round: number; symbols: string[] }>();
  const { round, me } = viewOf(match);
  const isOpen = match.phase === "answer" && !match.done && !match.paused && !match.ended && !me?.failure;
  const due = isOpen && held?.round === round ? held.symbols : undefined;
  const send = useEffectEvent((symbols: string[]) => act("answer", symbols));
  useEffect(() => {
    if (!due) return;
    let [timer, isWanted] = [0, true];
    async function tryNow(symbols: string[]): Promise<void> {
      if (!(await send(symbols)) && isWanted) timer = window.setTimeout(tryNow, SECOND, symbols);
    }
    tryNow(due);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [due]);
  return useMemo(() => ({ answer: (_id, round, symbols) => setHeld({ round, symbols }) }), []);
}

function headlineOf(match: MatchProps["match"], step: Round["step"]): string {
  const { me, winner } = viewOf(match);
  if (match.phase === "finish" || match.ended)
    return winner && me && !me.failure ? t("You are the last one standing!") : endingWords(match)[0];
  if (me?.failure) return t("You are out");
  if (match.paused) return t("Paused");
  if (match.phase === "ready") return t("Get ready");
  if (!me) return t("Watch the others");
  if (match.phase === "result" || match.done) return t("Right!");
  return t(HEADLINES[step]);
}

function Progress({ view, phase, round }: { view: RoomView; phase?: Phase; round: Round }): ReactNode {
  const { set, me } = view;
  if (me?.failure)
    return (
      <>
        <p>
          {t(verdict({ outcome: "lost", failure: me.failure }))}{" "}
          {t("You completed {count, plural, one {# round} other {# rounds}}.", { count: me.score })}
        </p>
        {me.gave && me.expected && <Comparison set={set} expected={me.expected} gave={me.gave} />}
      </>
    );
  if (phase?.name === "countdown")
    return <p>{t("Watch the pads light up, then press them in the same order.")}</p>;
  if (phase?.name === "show" && round.step === "glance")
    return <Symbols set={set} symbols={phase.sequence} />;
  return me && phase && <Beads count={round.count} length={view.round} />;
}

export default function Phone(props: MatchProps): ReactNode {
  const { match } = props;
  const [view, phase, lights] = [viewOf(match), usePhase(match), useLights()];
  const { set, me, standing, entrants, winner } = view;
  // The big screen sounds the sequence. A roomful of phones would each echo it a moment apart.
  const round = useRound(phase, useAnswering(props), {
    flash: (_set, symbol, ms) => lights.light(symbol, ms),
  });
  const isIn = me !== undefined && !me.failure;
  const isListening = isIn && phase !== undefined && round.step === "repeat" && !match.done && !match.paused;
  const isOver = match.phase === "finish" || match.ended;

  function press(symbol: string): void {
    if (!isListening) return;
    lights.flash(set, symbol, PRESS_MS);
    round.press(symbol);
  }
  usePadKeys(isIn ? set : undefined, press);

  const headline = headlineOf(match, round.step);
  const news =
    match.phase === "result" && entrants > 1
      ? droppedWords(match)
      : t("{standing} of {entrants} still in", { standing, entrants });
  return (
    <div className={classes.phone}>
      {isOver && isIn && winner && <Confetti />}
      <MuteButton className={classes.mute} radius="xl" size={36} />
      <div className={classes.words}>
        <h1 data-turn={isListening}>{headline}</h1>
        <div className={classes.progress}>
          <Progress view={view} phase={phase} round={round} />
        </div>
        <p>{isOver ? !winner && endingWords(match)[1] : news}</p>
      </div>
      <Toy set={set} lit={lights.lit} mood={isListening ? "listening" : "watching"} onPress={press}>
        <Hub match={match} phase={phase} />
      </Toy>
      <Spoken>
        {isIn && phase && !match.done
          ? announcement({ line: "open", phase }, round.step)
          : `${headline} ${news}`}
      </Spoken>
    </div>
  );
}
