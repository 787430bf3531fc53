// What the middle of the toy can show.

import { type ReactNode, type Ref, useEffect } from "react";
import { clamp } from "#kernel/numbers.ts";
import { SECOND } from "#platform/public/shared.ts";
import { t, useNow } from "#platform/public/ui.ts";
import { Stave } from "./stave.tsx";
import { soundTick } from "./tones.ts";
import classes from "./toy.module.css";

const URGENT_SECONDS = 5;

export function GoButton(props: {
  children: string;
  onClick(): void;
  ref?: Ref<HTMLButtonElement>;
}): ReactNode {
  return <button type="button" className={classes.go} {...props} />;
}

export function Readout({
  above,
  figure,
  below,
}: {
  above?: string;
  figure: ReactNode;
  below?: string;
}): ReactNode {
  return (
    <>
      <small>{above}</small>
      <b>{figure}</b>
      <small>{below}</small>
    </>
  );
}

/** For whoever cannot hear it. `count` tells two of the same tone apart. */
export function Note({ symbol, count }: { symbol: string | undefined; count: number }): ReactNode {
  return (
    <svg aria-hidden="true" className={classes.stave} viewBox="-22 -22 44 44">
      <Stave key={count} symbol={symbol} noteClass={classes.note} />
    </svg>
  );
}

/** Ticks through the last seconds. */
function useMsLeft(endsAt: number): number {
  const leftMs = Math.max(0, endsAt - useNow(SECOND / 4));
  const seconds = Math.ceil(leftMs / SECOND);
  useEffect(() => {
    if (seconds > 0 && seconds <= URGENT_SECONDS) soundTick();
  }, [seconds]);
  return leftMs;
}

export function Countdown({ endsAt }: { endsAt: number }): ReactNode {
  return <Readout figure={Math.max(1, Math.ceil(useMsLeft(endsAt) / SECOND))} />;
}

export function TimeLeft({
  round,
  endsAt,
  totalMs,
}: {
  round: number;
  endsAt: number;
  totalMs: number;
}): ReactNode {
  const leftMs = useMsLeft(endsAt);
  return (
    <>
      <svg
        aria-hidden="true"
        className={classes.ring}
        viewBox="-50 -50 100 100"
        data-urgent={leftMs <= URGENT_SECONDS * SECOND}
      >
        <circle
          r={46}
          pathLength={1}
          strokeDasharray="1 2"
          strokeDashoffset={1 - clamp(leftMs / totalMs, 0, 1)}
        />
      </svg>
      <small>{t("Round")}</small>
      <b>{round}</b>
      <small role="timer">{t("{seconds} s left", { seconds: Math.ceil(leftMs / SECOND) })}</small>
    </>
  );
}
