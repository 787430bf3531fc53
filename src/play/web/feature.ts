import { type ComponentType, createContext, type ReactNode, useContext } from "react";
import type { Text } from "#kernel/messages.ts";
import type { WebPart } from "#platform/public/client.ts";
import type { Period } from "../leaderboards/contract.ts";
import type { Heard } from "../matches/web/feed.ts";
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

export interface MatchProps {
  match: Heard;
  /** Sends an action for this step. The page shows a refusal unless it `isQuiet`, and the result says whether it was taken. */
  act(action: string, value?: unknown, options?: { isQuiet?: boolean }): Promise<boolean>;
  /** The top five, for the game to show when it likes. */
  leaders: ReactNode;
}

/** One of the three pictures that explain a game. */
export interface BriefingStep {
  /** Fills a box of 4 by 3, on a dark ground. */
  Picture: ComponentType;
  text: Text;
}

export interface Briefing {
  steps: readonly [BriefingStep, BriefingStep, BriefingStep];
  /** The controls, for a phone to try. It sends nothing. It stands in a column, or fills the page as a `PracticeField`. */
  Practice?: ComponentType;
}

/** How a format looks on the big screen of a live contest. Without any of these, the race shows each player's score. */
export interface WebFormat {
  /** For its card, where a host picks games. It fills a box of 4 by 3, on a dark ground. */
  Picture?: ComponentType;
  /** How to play, shown before its first round and as help during one. */
  loadBriefing?(): Promise<Briefing>;
  /** A leading player's figures, at the end of their lane, on a dark ground. It has 5.5 by 1.8 em. */
  Tile?: ComponentType<TileProps>;
  /** The whole field of play, beside the ranking. It fills a positioned box. */
  Stage?: ComponentType<StageProps>;
  /** A match game on a player's or the host's own device. The page around it has the clock and the host's controls. */
  Phone?: ComponentType<MatchProps>;
  /** The phases of a match game that are only watched, so that a clock would distract. */
  clocklessPhases?: readonly string[];
  /** What is worth going back to on a match's page once it has ended, such as "The gallery". The party's page links to it. */
  souvenir?: string;
  /** A live game: in a player's whole window, in a positioned box on the big screen, and on its replay's page. */
  live?: Record<"Player" | "Screen" | "Replay", ComponentType<{ roomId: string }>>;
  /** A match game on the big screen. Its box is at least 69 by 41 em. */
  Screen?: ComponentType<Omit<MatchProps, "act">>;
}

export interface PickerProps {
  /** The form reads the value from the control with this name. */
  name: string;
  label: string;
  error: string | undefined;
  disabled: boolean;
  defaultValue: string;
}

/** For a format's option whose value is the id of something that a feature keeps. */
export interface Picker {
  Field: ComponentType<PickerProps>;
  /** What the chosen thing is called, as plain text. */
  Name: ComponentType<{ value: string }>;
}

/** What of a game can be played with no network. Its code lies in a `web/offline` folder, which the service worker caches. */
export interface OfflineGame {
  /** Both are marked with `msg`. */
  title: string;
  text: string;
  Art: ComponentType;
  /** Shown at `offlinePathOf` the feature. */
  Page: ComponentType;
  /** While there is a network: stores what the page will need, with `keptForOffline`. */
  prepare?(): Promise<void>;
}

export const OFFLINE_PATH = "/offline";

export function offlinePathOf(feature: string): string {
  return `${OFFLINE_PATH}/${feature}`;
}

export interface WebFeature extends WebPart {
  /** As the FEATURES setting has it. */
  name: string;
  /** Among the others, in the navigation and on the home page. */
  position: number;
  /** Begins or resumes its game in the daily, and gives its address. Without it, the daily's `link` is opened. */
  startDaily?(): Promise<string>;
  /** A leaderboard that it keeps itself, as a `Panel`. `game` is marked with `msg`. */
  ownBoard?: { game: string; Panel: ComponentType<{ period: Period; groupId?: string }> };
  /** By the format's id. */
  formats?: Record<string, WebFormat>;
  loadOffline?(): Promise<{ default: OfflineGame }>;
  /** By the `picker` in an option's schema. */
  pickers?: Record<string, Picker>;
}

/** The features that the site serves, for a part that shows their pictures. */
export const Features = createContext<readonly WebFeature[]>([]);

export function useFeature(name: string): WebFeature | undefined {
  return useContext(Features).find((feature) => feature.name === name);
}

export function useWebFormat(game: string): WebFormat | undefined {
  return useContext(Features).find(({ formats }) => formats?.[game])?.formats?.[game];
}
