// The parts of a party that a phone gets. None of them grows with the room.
import type { OwnRows, PartyView, RoundRow } from "./contract.ts";

/** How many rows of the table, and of the last round, every phone gets. */
export const LEADERS = 10;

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

/** What is the same for every player. */
export function leadersOf(party: PartyView): PartyView {
  return {
    ...withStandings(party, (last) => last.slice(0, LEADERS)),
    players: party.players.slice(0, LEADERS),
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
