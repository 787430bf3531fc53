import { msg } from "#kernel/messages.ts";
import { range, sum } from "#kernel/numbers.ts";
import { type Random, shuffled } from "#kernel/random.ts";

/** A party with n teams has the first n. The colours are light: dark text reads on them, and they read on dark blue. */
export const TEAMS = [
  { id: "foxes", name: msg("Foxes"), colour: "#ff8a3d", shape: "triangle" },
  { id: "whales", name: msg("Whales"), colour: "#5cc2ff", shape: "circle" },
  { id: "frogs", name: msg("Frogs"), colour: "#4fdc8b", shape: "square" },
  { id: "bees", name: msg("Bees"), colour: "#ffcf40", shape: "hexagon" },
  { id: "owls", name: msg("Owls"), colour: "#c496ff", shape: "moon" },
  { id: "flamingos", name: msg("Flamingos"), colour: "#ff8fe0", shape: "heart" },
  { id: "dolphins", name: msg("Dolphins"), colour: "#3fdfd4", shape: "drop" },
  { id: "crabs", name: msg("Crabs"), colour: "#ff7f96", shape: "star" },
  { id: "geckos", name: msg("Geckos"), colour: "#b6e84f", shape: "bolt" },
  { id: "wolves", name: msg("Wolves"), colour: "#dfe9f5", shape: "diamond" },
  { id: "lions", name: msg("Lions"), colour: "#ffc4a3", shape: "crown" },
  { id: "penguins", name: msg("Penguins"), colour: "#94a5ff", shape: "cross" },
] as const;
export type Team = (typeof TEAMS)[number];

export interface Member {
  teamId?: string;
}

export function teamsOf(count = 0): Team[] {
  return TEAMS.slice(0, count);
}

export function isInTeam(count: number | undefined, { teamId }: Member): boolean {
  return teamsOf(count).some(({ id }) => id === teamId);
}

/** Of equally small ones, the first. */
export function smallestTeam(count: number | undefined, members: readonly Member[]): string | undefined {
  const sizes = teamsOf(count).map(({ id }) => members.filter(({ teamId }) => teamId === id).length);
  return TEAMS[sizes.indexOf(Math.min(...sizes))]?.id;
}

/** Deals at random, and back and forth from the strongest player down, so that the teams are even in strength too. */
export function dealTeams<Player>(
  players: readonly Player[],
  count: number,
  pointsOf: (player: Player) => number,
  random: Random,
): (Player & Member)[] {
  const turns = [...range(count), ...range(count).reverse()];
  return shuffled(players, random)
    .sort((a, b) => pointsOf(b) - pointsOf(a))
    .map((player, at) => ({ ...player, teamId: TEAMS[turns[at % turns.length] ?? -1]?.id }));
}

/** By team, the mean points of its members who took part in a round. A team that had none is left out. */
export function teamPointsOf(earned: readonly (Member & { points: number })[]): Record<string, number> {
  const means = TEAMS.flatMap(({ id }) => {
    const points = earned.filter(({ teamId }) => teamId === id).map(({ points }) => points);
    return points.length > 0 ? [[id, Math.round(sum(points) / points.length)] as const] : [];
  });
  return Object.fromEntries(means);
}
