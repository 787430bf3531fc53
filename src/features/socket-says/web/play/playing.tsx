import { type ReactNode, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { range } from "#kernel/numbers.ts";
import { MINUTE, SECOND } from "#platform/public/shared.ts";
import { t, useNow } from "#platform/public/ui.ts";
import type { Phase } from "../../phase.ts";
import { lengthOf, type Twist, twistOf } from "../../rules/quick.ts";
import type { SetName } from "../../rules/symbols.ts";
import { opponentNews, TWIST_NAMES } from "../../rules/words.ts";
import { Symbols } from "../symbols.tsx";
import type { Table } from "./referee.ts";
import classes from "./stage.module.css";
import type { Round } from "./use-round.ts";

export const HEADLINES = {
  watch: msg("Watch"),
  glance: msg("Look quickly"),
  repeat: msg("Your turn"),
  sent: msg("Answered"),
};
const KEYS: Record<SetName, string> = {
  classic: msg("Click the pads, or press R, G, B and Y."),
  alternative: msg("Click the pads, or press C, M, O, P and W."),
  numbers: msg("Click the pads, or press the digits."),
  arrows: msg("Click the pads, or press the arrow keys."),
};
const TWIST_RULES: Record<Twist, string> = {
  backwards: msg("Press the last pad first."),
  turning: msg("The pads change places before you answer."),
  sound: msg("No pad lights up. Listen, or read the notes in the middle."),
};
/** Beyond it, the count alone is shown. */
const MOST_BEADS = 40;

function Invitation({ code, endsAt }: { code: string; endsAt: number }): ReactNode {
  const minutes = Math.max(1, Math.floor((endsAt - useNow(SECOND)) / MINUTE + 0.5));
  return (
    <>
      <h1>{t("Duel")}</h1>
      <p>{t("Give your opponent this code. They join on this page, or in a terminal.")}</p>
      <code className={classes.code}>{code}</code>
      <p>{t("It is good for {minutes} more min.", { minutes })}</p>
    </>
  );
}

export function Beads({ count, length }: { count: number; length: number }): ReactNode {
  return (
    <div className={classes.beads}>
      {length <= MOST_BEADS && range(length).map((at) => <i key={at} data-on={at < count} />)}
      <span>{t("{count} of {length}", { count, length })}</span>
    </div>
  );
}

/** It asks in place, since a dialog would hide the pads while the clock runs. */
function GiveUp({ onQuit }: { onQuit(): void }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <div className={classes.actions}>
      <button type="button" onClick={() => setAsking(!isAsking)}>
        {isAsking ? t("Play on") : t("Give up")}
      </button>
      {isAsking && (
        <button type="button" onClick={onQuit}>
          {t("Yes, give up")}
        </button>
      )}
    </div>
  );
}

interface PlayingProps {
  phase: Phase;
  round: Round;
  opponent: Table["opponent"];
  onQuit(): void;
}

/** The panel beside the toy, during a game. */
export function Playing({ phase, round: { step, count }, opponent, onQuit }: PlayingProps): ReactNode {
  if (phase.name === "waiting") {
    return (
      <>
        <Invitation code={phase.code} endsAt={phase.endsAt} />
        <div className={classes.actions}>
          <button type="button" onClick={onQuit}>
            {t("Call it off")}
          </button>
        </div>
      </>
    );
  }
  const twist = "round" in phase ? twistOf(phase.round, phase.mode) : undefined;
  return (
    <>
      <h1 data-step={step}>{phase.name === "countdown" ? t("Get ready") : t(HEADLINES[step])}</h1>
      {twist && (
        <p className={classes.twist}>
          <b>{t(TWIST_NAMES[twist])}</b> {t(TWIST_RULES[twist])}
        </p>
      )}
      {phase.name === "countdown" ? (
        <p>{t("Watch the pads light up, then press them in the same order.")}</p>
      ) : phase.name === "show" && step === "glance" ? (
        <Symbols set={phase.set} symbols={phase.sequence} />
      ) : (
        <Beads count={count} length={lengthOf(phase.round, phase.mode)} />
      )}
      {opponent && <p className={classes.rival}>{t(opponentNews(opponent.username, opponent.state))}</p>}
      {phase.goal !== "endless" && <p>{t("The goal is {goal} rounds.", { goal: phase.goal })}</p>}
      <p className={classes.keys}>{t(KEYS[phase.set])}</p>
      <GiveUp key={phase.gameId} onQuit={onQuit} />
    </>
  );
}
