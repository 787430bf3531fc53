import { useEffect, useEffectEvent, useState } from "react";
import type { Phase } from "../../phase.ts";
import { paceOf } from "../../rules/pace.ts";
import type { Lights } from "../toy/use-lights.ts";
import { keepPresses, keptPresses } from "./kept-presses.ts";
import type { Referee } from "./referee.ts";

export interface Round {
  /** `glance` has the whole sequence on view, since too little of its show is left to play it. */
  step: "watch" | "glance" | "repeat" | "sent";
  /** How many pads have been shown, or pressed. */
  count: number;
  press(symbol: string): void;
}

interface Progress {
  /** Of which game and round. */
  key: string;
  /** Unknown to a page that was loaded after the show. */
  sequence?: string[];
  shown: number;
  show: "watch" | "glance" | "over";
  pressed: string[];
}

/** As on the toy, a wrong pad ends an answer at once. */
function isComplete({ pressed, sequence }: Progress, round: number): boolean {
  return pressed.length >= round || pressed.some((symbol, at) => sequence && symbol !== sequence[at]);
}

/** Plays each round's sequence on the pads, and then collects the answer for the referee. */
export function useRound(
  phase: Phase | undefined,
  referee: Pick<Referee, "answer"> | undefined,
  { flash }: Pick<Lights, "flash">,
): Round {
  const [gameId, round] = [phase?.gameId ?? "", phase && "round" in phase ? phase.round : 0];
  const key = `${gameId} ${round}`;
  const fresh = (): Progress => ({ key, shown: 0, show: "watch", pressed: keptPresses(gameId, round) });
  const [progress, setProgress] = useState(fresh);
  if (progress.key !== key) setProgress(fresh());

  const playShow = useEffectEvent((): number[] => {
    if (phase?.name !== "show") return [];
    const { set, sequence, endsAt } = phase;
    const change = (to: Partial<Progress>): void => setProgress((before) => ({ ...before, ...to }));
    const leftMs = endsAt - Date.now();
    const pace = paceOf(sequence.length, leftMs);
    change({ sequence, show: pace ? "watch" : "glance" });
    if (!pace) return [window.setTimeout(() => change({ show: "over" }), leftMs)];
    const lights = sequence.map((symbol, at) =>
      window.setTimeout(
        () => {
          flash(set, symbol, pace.litMs);
          change({ shown: at + 1 });
        },
        pace.firstAt + at * pace.stepMs,
      ),
    );
    const darkAt = pace.firstAt + (sequence.length - 1) * pace.stepMs + pace.litMs;
    return [...lights, window.setTimeout(() => change({ show: "over" }), darkAt)];
  });
  // A show that is retold after a short break in the connection goes on undisturbed.
  const showing = phase?.name === "show" && key;
  useEffect(() => {
    const timers = showing ? playShow() : [];
    return () => timers.forEach(clearTimeout);
  }, [showing]);

  const { pressed } = progress;
  const isGiven = round > 0 && isComplete(progress, round);
  useEffect(() => {
    if (gameId) keepPresses(gameId, round, pressed);
    if (isGiven) referee?.answer(gameId, round, pressed);
  }, [gameId, round, pressed, isGiven, referee]);

  const show = phase?.name === "answer" ? "over" : progress.show;
  const isSent = isGiven || (phase?.name === "answer" && phase.answered);
  return {
    step: isSent ? "sent" : show === "over" ? "repeat" : show,
    count: show === "over" ? pressed.length : progress.shown,
    press: (symbol) =>
      setProgress((before) =>
        isComplete(before, round) ? before : { ...before, pressed: [...before.pressed, symbol] },
      ),
  };
}
