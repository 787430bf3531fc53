import type { ReactNode } from "react";
import type { Face } from "../../rules/cards.ts";
import type { VariantId } from "../../rules/variants.ts";
import classes from "../table/table.module.css";
import { CardFace } from "./face.tsx";

const HANDS: Record<VariantId, Face[]> = {
  klondike: [
    { suit: "clubs", value: 5 },
    { suit: "diamonds", value: 4 },
    { suit: "spades", value: 3 },
    { suit: "hearts", value: 2 },
    { suit: "spades", value: "ace" },
  ],
  freecell: (["clubs", "diamonds", "spades", "hearts"] as const).map((suit) => ({ suit, value: "ace" })),
  spider: (["king", "queen", "jack", 10, 9] as const).map((value) => ({ suit: "spades", value })),
};

export function Hand({
  className,
  variant = "klondike",
}: {
  className?: string;
  variant?: VariantId;
}): ReactNode {
  const hand = HANDS[variant];
  return (
    <svg className={className} viewBox="0 0 440 220" aria-hidden="true">
      {hand.map((face, at) => (
        <g
          key={face.suit + face.value}
          transform={`rotate(${(at - (hand.length - 1) / 2) * 12} 220 390) translate(170 28)`}
          filter="drop-shadow(-2px 3px 4px #0006)"
        >
          <CardFace {...face} faces="full" />
        </g>
      ))}
    </svg>
  );
}

export default function SolitaireArt(): ReactNode {
  return <Hand className={classes.felt} />;
}
