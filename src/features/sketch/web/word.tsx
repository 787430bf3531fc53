import type { ReactNode } from "react";
import { BLANK } from "../rules/guesses.ts";
import classes from "./word.module.css";

/** The word, or its blanks. Its letters shrink so that its longest part fits a box of `ems`. */
export function Word({
  text,
  ems,
  isRevealed,
}: {
  text: string;
  ems: number;
  isRevealed?: boolean;
}): ReactNode {
  const parts = text.split(" ");
  const longest = Math.max(text.length / 2, ...parts.map(({ length }) => length));
  const style = { fontSize: `${Math.min(1, ems / (0.72 * longest))}em` };
  if (isRevealed)
    return (
      <bdi className={classes.revealed} style={style}>
        {text}
      </bdi>
    );
  const lengths = parts.map((part) => [...part].length).join(" + ");
  const given = text.replace(/[_ ]/g, "") ? `: ${[...text].join(" ").replaceAll(BLANK, "blank")}` : "";
  return (
    <span
      className={classes.blanks}
      style={style}
      role="img"
      aria-label={`${lengths} letters${given}`}
      dir="auto"
    >
      {parts.map((part, place) => (
        <span key={place}>
          {[...part].map((sign, at) => (
            <b key={at + sign} data-blank={sign === BLANK}>
              {sign === BLANK ? "" : sign}
            </b>
          ))}
        </span>
      ))}
    </span>
  );
}
