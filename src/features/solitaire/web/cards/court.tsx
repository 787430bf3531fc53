// The figures are Adrian Kennard's (CC0), from @letele/playing-cards.
import { Cj, Ck, Cq, Dj, Dk, Dq, Hj, Hk, Hq, Sj, Sk, Sq } from "@letele/playing-cards";
import type { ReactNode } from "react";
import type { Suit } from "../../rules/cards.ts";

const FIGURES = {
  clubs: { jack: Cj, queen: Cq, king: Ck },
  diamonds: { jack: Dj, queen: Dq, king: Dk },
  hearts: { jack: Hj, queen: Hq, king: Hk },
  spades: { jack: Sj, queen: Sq, king: Sk },
};

/** The upper half of the figure, below the card's index. */
export default function Court({ suit, value }: { suit: Suit; value: "jack" | "queen" | "king" }): ReactNode {
  const Figure = FIGURES[suit][value];
  return <Figure x={7} y={38} width={86} height={95} viewBox="-80 -129 160 177" />;
}
