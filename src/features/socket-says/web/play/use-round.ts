import { useEffect, useEffectEvent, useState } from "react";
import type { Phase } from "../../phase.ts";
import { paceOf } from "../../rules/pace.ts";
import { lengthOf, rightAnswer, twistOf } from "../../rules/quick.ts";
import { soundPad } from "../toy/tones.ts";
import type { Lights } from "../toy/use-lights.ts";
import { keepPresses, keptPresses } from "./kept-presses.ts";
import type { Referee } from "./referee.ts";

export interface Round {
  /** `glance` has the whole sequence on view, since too little of its show is left to play it. */
  step: "watch" | "glance" | "repeat" | "sent";
  /** How many pads have been shown, or pressed. */
  count: number;
  /** In a round of sound only: the symbol that is sounding. */
  heard?: string;
  press(symbol: string): void;
}

interface Progress {
  /** Of which game and round. */
  key: string;
  /** The right answer. It is unknown to a page that was loaded after the show. */
  expected?: string[];
  heard?: string;
  shown: number;
  show: "watch" | "glance" | "over";
  pressed: string[];
}

/** As on the toy, a wrong pad ends an answer at once. */
function isComplete({ pressed, expected }: Progress, length: number): boolean {
  return pressed.length >= length || pressed.some((symbol, at) => expected && symbol !== expected[at]);
}

/** Plays each round's sequence on the pads, and then collects the answer for the referee. */
export function useRound(
  phase: Phase | undefined,
  referee: Pick<Referee, "answer"> | undefined,
  { flash }: Pick<Lights, "flash">,
): Round {
  const [gameId, round] = [phase?.gameId ?? "", phase && "round" in phase ? phase.round : 0];
  const key = `${gameId} ${round}`;
  const length = lengthOf(round, phase?.mode);
  const fresh = (): Progress => ({ key, shown: 0, show: "watch", pressed: keptPresses(gameId, round) });
  const [progress, setProgress] = useState(fresh);
  if (progress.key !== key) setProgress(fresh());

  const playShow = useEffectEvent((): number[] => {
    if (phase?.name !== "show") return [];
    const { set, mode, sequence, endsAt } = phase;
    const change = (to: Partial<Progress>): void => setProgress((before) => ({ ...before, ...to }));
    const leftMs = endsAt - Date.now();
    const pace = paceOf(sequence.length, leftMs);
    change({ expected: rightAnswer(sequence, round, mode), show: pace ? "watch" : "glance" });
    if (!pace) return [window.setTimeout(() => change({ show: "over" }), leftMs)];
    const isDark = twistOf(round, mode) === "sound";
    function sound(symbol: string, at: number, litMs: number): void {
      if (isDark) soundPad(set, symbol);
      else flash(set, symbol, litMs);
      change({ shown: at + 1, heard: isDark ? symbol : undefined });
    }
    const lights = sequence.map((symbol, at) =>
      window.setTimeout(sound, pace.firstAt + at * pace.stepMs, symbol, at, pace.litMs),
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
  const isGiven = round > 0 && isComplete(progress, length);
  useEffect(() => {
    if (gameId) keepPresses(gameId, round, pressed);
    if (isGiven) referee?.answer(gameId, round, pressed);
  }, [gameId, round, pressed, isGiven, referee]);

  const show = phase?.name === "answer" ? "over" : progress.show;
  const isSent = isGiven || (phase?.name === "answer" && phase.answered);
  return {
    step: isSent ? "sent" : show === "over" ? "repeat" : show,
    count: show === "over" ? pressed.length : progress.shown,
    heard: show === "watch" ? progress.heard : undefined,
    press: (symbol) =>
      setProgress((before) =>
        isComplete(before, length) ? before : { ...before, pressed: [...before.pressed, symbol] },
      ),
  };
}
