import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { Confetti, MuteButton, t } from "#platform/public/ui.ts";
import type { Phase } from "../../phase.ts";
import { answerMs } from "../../rules/game.ts";
import { turnOf, twistOf } from "../../rules/quick.ts";
import type { SetName } from "../../rules/symbols.ts";
import { slipOf } from "../../rules/verdict.ts";
import { Countdown, Note, Readout, TimeLeft } from "../toy/hub.tsx";
import { soundEnding } from "../toy/tones.ts";
import { Toy, usePadKeys } from "../toy/toy.tsx";
import { type Lights, PRESS_MS, useLights } from "../toy/use-lights.ts";
import { announcement } from "./announcement.ts";
import { forgetPresses } from "./kept-presses.ts";
import { Playing } from "./playing.tsx";
import type { Ending, Referee, Table } from "./referee.ts";
import classes from "./stage.module.css";
import { type Round, useRound } from "./use-round.ts";

/** After a slip, the pad that it should have been blinks. */
const BLINKS = { at: [900, 1300, 1700], litMs: 260 };

function useEnding(result: Ending | undefined, { flash }: Lights): void {
  const play = useEffectEvent((): number[] => {
    if (!result) return [];
    const { set, outcome, failure, expected, gave } = result;
    forgetPresses();
    if (failure !== "quit") soundEnding(outcome === "won" || !failure);
    const right = gave && expected[slipOf(expected, gave)];
    return right ? BLINKS.at.map((at) => window.setTimeout(flash, at, set, right, BLINKS.litMs)) : [];
  });
  const ended = result?.gameId;
  useEffect(() => {
    const timers = ended ? play() : [];
    return () => timers.forEach(clearTimeout);
  }, [ended]);
}

function Hub({ phase, round: { step, heard, count } }: { phase: Phase; round: Round }): ReactNode {
  if (phase.name === "waiting") return <Readout figure={t("VS")} />;
  if (phase.name === "countdown") return <Countdown endsAt={phase.endsAt} />;
  if (phase.name === "answer" && step === "repeat")
    return <TimeLeft round={phase.round} endsAt={phase.endsAt} totalMs={answerMs(phase.round, phase.mode)} />;
  if (step === "watch" && twistOf(phase.round, phase.mode) === "sound")
    return <Note symbol={heard} count={count} />;
  return (
    <Readout
      above={t("Round")}
      figure={phase.round}
      below={step === "repeat" || step === "sent" ? "\u00a0" : t("Watch")}
    />
  );
}

interface StageProps {
  table: Table;
  referee: Referee | undefined;
  /** The pads, the hub and the panel while no game is on. */
  set: SetName;
  hub: ReactNode;
  children: ReactNode;
  /** Stands above the toy. */
  strip?: ReactNode;
}

/** The toy, and beside it the game in progress. */
export function Stage({ table, referee, hub, children, strip, ...idle }: StageProps): ReactNode {
  const { phase, result, line, notice } = table;
  const set = phase?.set ?? idle.set;
  const lights = useLights();
  const round = useRound(phase, referee, lights);
  useEnding(result, lights);
  const isListening = phase !== undefined && round.step === "repeat";

  function press(symbol: string): void {
    if (phase && !isListening) return;
    lights.flash(set, symbol, PRESS_MS);
    if (phase) round.press(symbol);
  }

  usePadKeys(phase && set, press);

  const toy = useRef<HTMLFieldSetElement>(null);
  const gameId = phase?.gameId;
  useEffect(() => {
    if (!gameId) return;
    toy.current?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, [gameId]);

  const number = phase && "round" in phase ? phase.round : 0;
  const isShown = round.step === "repeat" || round.step === "sent";
  const ending = result?.outcome === "won" ? "won" : result?.failure ? "lost" : "idle";
  return (
    <div className={classes.stage}>
      {strip}
      {ending === "won" && <Confetti />}
      <div className={classes.floor}>
        <MuteButton className={classes.mute} radius="xl" size={40} />
        <div className={classes.plinth}>
          <Toy
            ref={toy}
            set={set}
            lit={lights.lit}
            turn={isShown ? turnOf(number, phase?.mode) : 0}
            showsTones={twistOf(number, phase?.mode) === "sound"}
            mood={phase ? (isListening ? "listening" : "watching") : ending}
            onPress={press}
          >
            {phase ? <Hub phase={phase} round={round} /> : hub}
          </Toy>
        </div>
        <div className={classes.panel}>
          {phase ? (
            <Playing
              phase={phase}
              round={round}
              opponent={table.opponent}
              onQuit={() => referee?.quit(phase.gameId)}
            />
          ) : (
            children
          )}
          <p role="alert" className={classes.notice}>
            {line === "lost" && !result ? t("The connection is lost. Reconnecting…") : notice}
          </p>
        </div>
      </div>
      <p role="status" className={classes.spoken}>
        {announcement(table, round.step)}
      </p>
    </div>
  );
}
