import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { Trans, t } from "#platform/public/ui.ts";
import { slipOf, verdict } from "../../rules/verdict.ts";
import { Symbols } from "../symbols.tsx";
import type { Ending } from "./referee.ts";
import { SpreadChart } from "./spread-chart.tsx";
import classes from "./stage.module.css";

const HEADLINES = { won: msg("You win!"), lost: msg("Game over"), draw: msg("A draw") };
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
      <dt>{t("It was")}</dt>
      {row(expected)}
      {gave && (
        <>
          <dt>{t("You gave")}</dt>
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
      <h1>{t(HEADLINES[outcome])}</h1>
      <p>{t(verdict(result))}</p>
      <div className={classes.score}>
        <span>
          <Trans
            id="{score, plural, one {<b>#</b> round} other {<b>#</b> rounds}}"
            values={{ score }}
            components={{ b: <b /> }}
          />
        </span>
        {best !== undefined && best > score && <span>{t("Your best: {best}", { best })}</span>}
      </div>
      {best !== undefined && <SpreadChart result={result} />}
      {failure && expected.length > 0 && <Comparison {...result} />}
    </>
  );
}
