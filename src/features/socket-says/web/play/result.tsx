import type { ReactNode } from "react";
import { slipOf, verdict } from "../../rules/verdict.ts";
import { Symbols } from "../symbols.tsx";
import type { Ending } from "./referee.ts";
import classes from "./stage.module.css";

const HEADLINES = { won: "You win!", lost: "Game over", draw: "A draw" };
const SYMBOLS_SHOWN = 18;

/** The sequence beside what the player gave, with the slip marked. */
export function Comparison({ set, expected, gave }: Pick<Ending, "set" | "expected" | "gave">): ReactNode {
  const slip = gave && slipOf(expected, gave);
  // Of a long sequence, the part that ends just after the slip.
  const from = Math.max(0, Math.min((slip ?? expected.length) + 2, expected.length) - SYMBOLS_SHOWN);
  const row = (symbols: string[]): ReactNode => (
    <dd>
      {from > 0 && "… "}
      <Symbols set={set} symbols={symbols.slice(from, from + SYMBOLS_SHOWN)} marked={(slip ?? -1) - from} />
      {symbols.length > from + SYMBOLS_SHOWN && " …"}
    </dd>
  );
  return (
    <dl className={classes.answers}>
      <dt>It was</dt>
      {row(expected)}
      {gave && (
        <>
          <dt>You gave</dt>
          {row(gave)}
        </>
      )}
    </dl>
  );
}

export function Result({ result }: { result: Ending }): ReactNode {
  const { outcome, score, best, expected, failure } = result;
  return (
    <>
      <h1>{HEADLINES[outcome]}</h1>
      <p>{verdict(result)}</p>
      <div className={classes.score}>
        <span>
          <b>{score}</b> {score === 1 ? "round" : "rounds"}
        </span>
        {best !== undefined &&
          best > 0 &&
          (best === score ? <mark>Your best!</mark> : <span>Your best: {best}</span>)}
      </div>
      {failure && expected.length > 0 && <Comparison {...result} />}
    </>
  );
}
