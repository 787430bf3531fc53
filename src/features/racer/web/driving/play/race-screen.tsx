import type { ReactNode } from "react";
import type { Course } from "../../../rules/driving/course.ts";
import type { Entrant, RaceFeed } from "../../road/race.ts";

export interface RaceScreenProps {
  title: string;
  /** Keep it the same object, since the ground is painted anew for another. */
  course: Course;
  laps: number;
  entrants: readonly Entrant[];
  /** The driver's index among them. Without one, the race is watched, and the camera follows the closest fight. */
  own?: number;
  /** Another feed is another race. */
  feed: RaceFeed;
  /** The server runs it, so it starts without the driver and cannot be paused. Otherwise it waits for the gas, or a tap. */
  isLive?: boolean;
  /** Whether the assists are on for a driver who has never chosen. The screen has the switch, and keeps the choice. */
  isAssistedByDefault?: boolean;
  back: { label: string; to: string };
  /** What to know before the start of a race that waits. */
  lead?: ReactNode;
  /** Above the road, as a contest's strip is. */
  strip?: ReactNode;
  /** One line over the road, such as that the connection is lost. */
  notice?: ReactNode;
  /** On a card over the road, with its own buttons, for as long as it is given. */
  result?: ReactNode;
  /** More buttons for the pause, beside Resume and the way back. */
  menu?: ReactNode;
}
