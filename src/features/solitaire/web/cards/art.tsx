import type { ReactNode } from "react";
import type { Face } from "../../rules/cards.ts";
import classes from "../table/table.module.css";
import { CardFace } from "./face.tsx";

const HAND: Face[] = [
  { suit: "clubs", value: 5 },
  { suit: "diamonds", value: 4 },
  { suit: "spades", value: 3 },
  { suit: "hearts", value: 2 },
  { suit: "spades", value: "ace" },
];

export function Hand({ className }: { className?: string }): ReactNode {
  return (
    <svg className={className} viewBox="0 0 440 220" aria-hidden="true">
      {HAND.map((face, at) => (
        <g
          key={face.value}
          transform={`rotate(${(at - 2) * 12} 220 390) translate(170 28)`}
          filter="drop-shadow(-2px 3px 4px #0006)"
        >
          <CardFace {...face} isPlain={false} />
        </g>
      ))}
    </svg>
  );
}

export default function SolitaireArt(): ReactNode {
  return <Hand className={classes.felt} />;
}
