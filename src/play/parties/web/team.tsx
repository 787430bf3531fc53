// How a team looks. It always has its shape, so that colour is never the only signal.

import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import type { PartyView, TeamView } from "../contract.ts";
import classes from "./room.module.css";

const SHAPES: Record<TeamView["shape"], string> = {
  triangle: "M32 6 60 56H4z",
  circle: "M32 5a27 27 0 1 0 0 54 27 27 0 0 0 0-54z",
  square: "M8 8h48v48H8z",
  hexagon: "M18 7h28l14 25-14 25H18L4 32z",
  moon: "M34 5a27 27 0 1 0 25 34A21 21 0 0 1 34 5z",
  heart: "M32 58C14 45 4 35 4 23 4 7 25 3 32 19 39 3 60 7 60 23c0 12-10 22-28 35z",
  drop: "M32 3c10 15 21 25 21 37a21 21 0 0 1-42 0c0-12 11-22 21-37z",
  star: "m32 4 9 19 20 2-15 14 4 20-18-10-18 10 4-20L3 25l20-2z",
  bolt: "M26 3h24L39 24h17L20 61l6-25H9z",
  diamond: "M32 3 57 32 32 61 7 32z",
  crown: "M9 54 4 14l16 13L32 7l12 20 16-13-5 40z",
  cross: "M22 5h20v17h17v20H42v17H22V42H5V22h17z",
};

export function teamOf({ teams }: PartyView, player?: { teamId: string | null }): TeamView | undefined {
  return teams.find(({ id }) => id === player?.teamId);
}

interface TeamShapeProps {
  team: TeamView;
  size: string | number;
  /** Where the team's name does not stand beside it. */
  isNamed?: boolean;
  className?: string;
}

export function TeamShape({ team, size, isNamed, className }: TeamShapeProps): ReactNode {
  return (
    <svg
      role="img"
      aria-hidden={!isNamed}
      aria-label={isNamed ? t(team.name) : undefined}
      viewBox="0 0 64 64"
      className={className}
      style={{ width: size, height: size, flex: "none" }}
    >
      <path
        d={SHAPES[team.shape]}
        fill={team.colour}
        stroke="#10162f"
        strokeWidth={5}
        strokeLinejoin="round"
      />
    </svg>
  );
}

export function TeamTag({ team }: { team: TeamView }): ReactNode {
  return (
    <span className={classes.teamTag} style={{ borderColor: team.colour }}>
      <TeamShape team={team} size="1.2em" />
      {t(team.name)}
    </span>
  );
}
