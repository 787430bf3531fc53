import type { Reader } from "#platform/public/store.ts";

export interface RoomPlayer {
  userId: string;
  nickname: string;
  isHost: boolean;
  /** They have been heard from lately. */
  isPresent: boolean;
}

/** What the room's host has chosen. Outside a room, both are false. */
export interface RoomSettings {
  allowsRudeWords: boolean;
  /** Nobody but the host may learn a place below the fifth, other than their own. */
  showsOnlyTop: boolean;
}

/** The people of a live contest, as whatever holds it knows them. */
export interface Rooms {
  /** Nothing for someone who is not in the room. */
  roleOf(
    reader: Reader,
    contestId: string,
    userId: string,
  ): Promise<{ isHost: boolean; isPlayer: boolean } | undefined>;
  playersOf(reader: Reader, contestId: string): Promise<RoomPlayer[]>;
  /** The ids of those who have left the room, and can come back. */
  leaversOf(reader: Reader, contestId: string): Promise<string[]>;
  settingsOf(reader: Reader, contestId: string): Promise<RoomSettings>;
  /** Whether that is the room's big screen, known by its token or by what its socket was admitted to. */
  isScreen(
    reader: Reader,
    contestId: string,
    screen: { tokens?: string[]; screenOf?: string },
  ): Promise<boolean>;
}
