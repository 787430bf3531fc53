import type { Cell } from "#platform/public/http.ts";
import type { Translator } from "#platform/public/shared.ts";
import type { PartyView } from "../contract.ts";

/** A heading and rows. Teams come first, and only then is there a column for them. */
export function toSheet(
  { teams, players, rounds }: PartyView,
  { t }: Translator,
): [heading: string[], rows: Cell[][]] {
  const names = new Map(teams.map(({ id, name }) => [id, t(name)]));
  const teamColumn = <Value>(value: Value): Value[] => (teams.length > 0 ? [value] : []);
  const earned = rounds.map(
    ({ standings }) => new Map(standings.map(({ user, points }) => [user.id, points])),
  );
  const titles = rounds.map(({ number, title }) => t("Round {number}: {game}", { number, game: t(title) }));
  return [
    [t("ranking|Place"), ...teamColumn(t("Team")), t("Nickname"), t("Points"), ...titles],
    [
      ...teams.map(({ id, place, name, points }) => [
        place,
        t(name),
        undefined,
        points,
        ...rounds.map(({ teamPoints }) => teamPoints[id]),
      ]),
      ...players.map(({ place, teamId, nickname, points, userId }) => [
        place,
        ...teamColumn(names.get(teamId ?? "")),
        nickname,
        points,
        ...earned.map((byUser) => byUser.get(userId)),
      ]),
    ],
  ];
}
