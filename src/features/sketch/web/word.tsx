import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import { BLANK } from "../rules/guesses.ts";
import classes from "./word.module.css";

interface WordProps {
  text: string;
  /** The width that it must fit. */
  ems: number;
  /** The largest share of its size at which it may take two lines. */
  wrapsAt: number;
  isRevealed?: boolean;
}

/** The word, or its blanks. */
export function Word({ text, ems, wrapsAt, isRevealed }: WordProps): ReactNode {
  const parts = text.split(" ");
  const sizeFor = (letters: number): number => ems / (letters * (isRevealed ? 0.55 : 0.72));
  const wrapped = Math.min(wrapsAt, sizeFor(Math.max(text.length / 2, ...parts.map(({ length }) => length))));
  const style = { fontSize: `${Math.min(1, Math.max(sizeFor(text.length), wrapped))}em` };
  if (isRevealed)
    return (
      <bdi className={classes.revealed} style={style}>
        {text}
      </bdi>
    );
  const lengths = parts.map((part) => [...part].length).join(" + ");
  const label = text.replace(/[_ ]/g, "")
    ? t("{lengths} letters: {spelling}", {
        lengths,
        spelling: [...text].join(" ").replaceAll(BLANK, t("letter|blank")),
      })
    : t("{lengths} letters", { lengths });
  return (
    <span className={classes.blanks} style={style} role="img" aria-label={label} dir="auto">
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
