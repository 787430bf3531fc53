import { type ComponentType, createContext } from "react";
import type { Socket } from "socket.io-client";
import type { Live, LiveRow, PartyView, RoundView } from "../parties/contract.ts";

export interface StaffTool {
  label: string;
  text: string;
  to: string;
}

/** How a feature plugs into the web app. Its components are `lazy`, so its code loads when it is opened. */
export interface WebPart {
  routes: Record<string, ComponentType>;
  /** Those of its paths that a private site shows to anyone. The rest lead to the login page. */
  openPaths?: string[];
  navigation?: { label: string; to: string };
  /** Its card on the home page, which leads where `navigation` does. */
  card?: { title: string; blurb: string; action: string };
  /** Its picture, twice as wide as high, for that card and for players' pages. */
  Art?: ComponentType;
  /** In the navigation bar of every page, for those with an account. */
  HeaderItem?: ComponentType;
  /** Beside every page. It outlives them, and draws nothing of its own. */
  Companion?: ComponentType;
  /** At the top of the home page: a way back into a game in progress. */
  HomeAction?: ComponentType;
  /** On the home page, above the cards. */
  HomeTop?: ComponentType;
  /** Shown among the home page's cards. */
  HomeCard?: ComponentType;
  /** Shown on the home page, below the cards. */
  HomeSection?: ComponentType;
  /** Shown on My Profile. */
  ProfileSection?: ComponentType;
  /** Shown on every player's public page, whose path has the `username`. */
  PlayerSection?: ComponentType;
  /** Where `/admin` leads moderators. */
  staffTools?: StaffTool[];
  /** Runs once when the site is loaded, at any page. */
  onLoad?(): void;
}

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

/** Pairs each path of a part's table of pages with its component. Leaving one out is a type error. */
export function routesOf<Name extends string>(
  paths: Record<Name, string>,
  components: Record<NoInfer<Name>, ComponentType>,
): WebPart["routes"] {
  const routes: WebPart["routes"] = {};
  for (const name in paths) routes[paths[name]] = components[name];
  return routes;
}
