// The screen's lists hold players or teams, and know either by its id.
import { createContext, type ReactNode, useContext } from "react";
import { colourOf } from "#site/public/shared.ts";
import type { PartyView, TeamView } from "../../contract.ts";
import { Face } from "../face.tsx";
import { TeamShape, teamOf } from "../team.tsx";
import classes from "./field.module.css";

type TeamsById = ReadonlyMap<string, TeamView | undefined>;

export const Teams = createContext<TeamsById>(new Map());

/** By a team's id, and by each member's. */
export function teamsById(party: PartyView): TeamsById {
  return new Map([
    ...party.teams.map((team) => [team.id, team] as const),
    ...[...party.arrivals, ...party.players].map((player) => [player.userId, teamOf(party, player)] as const),
  ]);
}

export function useColour(id: string): string {
  return useContext(Teams).get(id)?.colour ?? colourOf(id);
}

/** A team's shape, or a player's face with their team's shape at its side. It is 1 em high, in a positioned box. */
export function Portrait({ id }: { id: string }): ReactNode {
  const team = useContext(Teams).get(id);
  if (team?.id === id) return <TeamShape team={team} size="1em" />;
  return (
    <>
      <Face userId={id} size="1em" />
      {team && <TeamShape team={team} size="0.52em" isNamed className={classes.badge} />}
    </>
  );
}
