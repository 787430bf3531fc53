// The parts of the host's view that a screen or a phone gets. None of a phone's grows with the room.
import type { OwnRows, PartyView, RoundRow } from "./contract.ts";
import { LIMITS } from "./rules/limits.ts";

export const LEADERS = 10;

/** How many rows of the table, and of the last round, every phone gets. */
export function leaderCountOf({ ranking }: Partial<Pick<PartyView, "ranking">>): number {
  return ranking === "top" ? LIMITS.top : LEADERS;
}

function withStandings(party: PartyView, change: (last: RoundRow[]) => RoundRow[]): PartyView {
  const rounds = party.rounds.map((round) => ({
    ...round,
    standings: round.number < party.rounds.length ? [] : change(round.standings),
  }));
  return { ...party, rounds };
}

/** Only the last round keeps its standings, which are most of a long evening's bytes. */
export function briefly(party: PartyView): PartyView {
  return withStandings(party, (last) => last);
}

/** Every player has the screen's link, so it shows no more than they may see. */
export function forScreen(party: PartyView): PartyView {
  const most = party.ranking === "top" ? LIMITS.top : undefined;
  return {
    ...party,
    claims: [],
    players: party.players.slice(0, most),
    rounds: party.rounds.map((round) => ({ ...round, standings: round.standings.slice(0, most) })),
  };
}

/** What is the same for every player. */
export function leadersOf(party: PartyView): PartyView {
  const most = leaderCountOf(party);
  return {
    ...withStandings(party, (last) => last.slice(0, most)),
    players: party.players.slice(0, most),
    arrivals: [],
    claims: [],
  };
}

/** Gives a function that finds any player's rows without a search. */
export function ownRowsIn({ id, players, rounds }: PartyView): (userId: string) => OwnRows {
  const table = new Map(players.map((player) => [player.userId, player]));
  const standings = new Map(rounds.at(-1)?.standings.map((row) => [row.user.id, row]));
  return (userId) => ({ partyId: id, player: table.get(userId), standing: standings.get(userId) });
}

/** A row that is not among the leaders' goes after them. */
export function withOwnRows(party: PartyView, { player, standing }: OwnRows): PartyView {
  const { players } = party;
  return {
    ...withStandings(party, (last) =>
      !standing || last.some(({ user }) => user.id === standing.user.id) ? last : [...last, standing],
    ),
    players:
      !player || players.some(({ userId }) => userId === player.userId) ? players : [...players, player],
  };
}
