import { type ComponentType, createContext } from "react";
import type { WebPart } from "#platform/public/client.ts";
import type { LivePlayer, LiveRow, Positions } from "../spectators.ts";

export interface TileProps {
  row: LiveRow;
}

export interface StageProps {
  contestId: string;
  /** The format's, as the host chose them. */
  options: Record<string, unknown>;
  players: LivePlayer[];
  /** Best first. Empty until the first progress arrives. */
  rows: LiveRow[];
  /** Calls `hear` with what the players send by `useSharedPositions`, until the function that it gives is called. */
  onPositions(hear: (positions: Positions) => void): () => void;
}

/** How a format looks on the big screen of a live contest. Without either, the race shows each player's score. */
export interface WebFormat {
  /** A leading player's figures, at the end of their lane, on a dark ground. It has 5.5 by 1.8 em. */
  Tile?: ComponentType<TileProps>;
  /** The whole field of play, beside the ranking. It fills a positioned box. */
  Stage?: ComponentType<StageProps>;
}

export interface WebFeature extends WebPart {
  /** As the FEATURES setting has it. */
  name: string;
  /** Among the others, in the navigation and on the home page. */
  position: number;
  /** By the format's id. */
  formats?: Record<string, WebFormat>;
}

/** The features that the site serves, for a part that shows their pictures. */
export const Features = createContext<readonly WebFeature[]>([]);
