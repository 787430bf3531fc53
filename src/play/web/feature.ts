import { type ComponentType, createContext } from "react";
import type { Socket } from "socket.io-client";
import type { WebPart } from "#platform/public/client.ts";
import type { Live, LiveRow, PartyView, RoundView } from "../parties/contract.ts";

export interface TileProps {
  row: LiveRow;
  round: RoundView;
}

export interface StageProps {
  party: PartyView;
  round: RoundView;
  /** Absent until the round's first progress arrives. */
  live: Live | undefined;
  /** The screen's own, which can only watch. */
  socket: Socket;
}

/** How a format looks on a party's big screen. Without either, the race shows each player's score. */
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
