import { type ReactNode, useState } from "react";
import { range } from "#kernel/numbers.ts";
import { MINUTE, SECOND } from "#platform/public/shared.ts";
import { useNow } from "#platform/public/ui.ts";
import type { Phase } from "../../phase.ts";
import type { SetName } from "../../rules/symbols.ts";
import { OPPONENT_IS } from "../../rules/verdict.ts";
import { Symbols } from "../symbols.tsx";
import type { Table } from "./referee.ts";
import classes from "./stage.module.css";
import type { Round } from "./use-round.ts";

const HEADLINES = { watch: "Watch", glance: "Look quickly", repeat: "Your turn", sent: "Answered" };
const KEYS: Record<SetName, string> = {
  classic: "R, G, B and Y",
  alternative: "C, M, O, P and W",
  numbers: "the digits",
  arrows: "the arrow keys",
};
/** Beyond it, the count alone is shown. */
const MOST_BEADS = 40;

function Invitation({ code, endsAt }: { code: string; endsAt: number }): ReactNode {
  const minutes = Math.max(1, Math.floor((endsAt - useNow(SECOND)) / MINUTE + 0.5));
  return (
    <>
      <h1>Duel</h1>
      <p>Give your opponent this code. They join on this page, or in a terminal.</p>
      <code className={classes.code}>{code}</code>
      <p>It is good for {minutes} more min.</p>
    </>
  );
}

export function Beads({ count, length }: { count: number; length: number }): ReactNode {
  return (
    <div className={classes.beads}>
      {length <= MOST_BEADS && range(length).map((at) => <i key={at} data-on={at < count} />)}
      <span>
        {count} of {length}
      </span>
    </div>
  );
}

/** It asks in place, since a dialog would hide the pads while the clock runs. */
function GiveUp({ onQuit }: { onQuit(): void }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <div className={classes.actions}>
      <button type="button" onClick={() => setAsking(!isAsking)}>
        {isAsking ? "Play on" : "Give up"}
      </button>
      {isAsking && (
        <button type="button" onClick={onQuit}>
          Yes, give up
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
            Call it off
          </button>
        </div>
      </>
    );
  }
  return (
    <>
      <h1 data-step={step}>{phase.name === "countdown" ? "Get ready" : HEADLINES[step]}</h1>
      {phase.name === "countdown" ? (
        <p>Watch the pads light up, then press them in the same order.</p>
      ) : phase.name === "show" && step === "glance" ? (
        <Symbols set={phase.set} symbols={phase.sequence} />
      ) : (
        <Beads count={count} length={phase.round} />
      )}
      {opponent && (
        <p className={classes.rival}>
          <b>{opponent.username}</b> {OPPONENT_IS[opponent.state]}
        </p>
      )}
      {phase.goal !== "endless" && <p>The goal is {phase.goal} rounds.</p>}
      <p className={classes.keys}>Click the pads, or press {KEYS[phase.set]}.</p>
      <GiveUp key={phase.gameId} onQuit={onQuit} />
    </>
  );
}
