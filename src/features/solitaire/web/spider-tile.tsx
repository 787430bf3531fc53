import type { ReactNode } from "react";
import type { TileProps } from "#play/public/client.ts";
import { VALUES } from "../rules/cards.ts";
import SolitaireTile from "./tile.tsx";

/** The fan gains a card for each run. */
export default function SpiderTile(props: TileProps): ReactNode {
  return <SolitaireTile {...props} cardsForOne={VALUES.length} />;
}
