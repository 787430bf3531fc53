import type { ReactNode } from "react";
import { range } from "#kernel/numbers.ts";
import { t } from "#platform/public/ui.ts";
import type { TileProps } from "#play/public/client.ts";
import { VALUES } from "../rules/cards.ts";
import classes from "./tile.module.css";

/** The fan gains a card for every few on the stacks. */
const CARDS_FOR_ONE = 8;

export default function SolitaireTile({
  row,
  cardsForOne = CARDS_FOR_ONE,
}: TileProps & { cardsForOne?: number }): ReactNode {
  const cards = row.result.cards ?? 0;
  const fan = Math.ceil(cards / cardsForOne);
  return (
    <span className={classes.tile}>
      <svg aria-hidden="true" viewBox="0 0 60 44" stroke="#10162f" strokeWidth="1.2">
        {fan === 0 && (
          <rect
            x="18"
            y="5"
            width="24"
            height="34"
            rx="3"
            fill="none"
            stroke="#839fd6"
            strokeDasharray="4 3"
          />
        )}
        {range(fan).map((at) => (
          <g key={at} transform={`rotate(${(at - (fan - 1) / 2) * 9} 30 50)`}>
            <rect x="18" y="5" width="24" height="34" rx="3" fill="#fff" />
            <path d="m30 13 7 9-7 9-7-9z" fill="#c42b32" stroke="none" />
          </g>
        ))}
      </svg>
      <b>{cards}</b>
      <span>
        {t("{cards, plural, one {card} other {cards}}", { cards })}{" "}
        <small>
          {t("{count, plural, one {# move} other {# moves}}", { count: row.progress?.moves ?? 0 })}
        </small>
      </span>
    </span>
  );
}

/** The fan gains a card for each run. */
export function SpiderTile(props: TileProps): ReactNode {
  return <SolitaireTile {...props} cardsForOne={VALUES.length} />;
}
