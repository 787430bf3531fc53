import { t } from "#platform/public/ui.ts";
import type { DuelPlayer, DuelRecord, DuelView } from "../contract.ts";

export function nameOf(user: DuelPlayer["user"] | undefined): string {
  return user ? (user.nickname ?? user.username) : t("A deleted player");
}

/** The viewer's own side, and the other. An onlooker sees it as the challenger does. */
export function sidesOf({ side, challenger, opponent }: DuelView): {
  own: DuelPlayer;
  rival: DuelPlayer | null;
} {
  return side === "opponent" && opponent
    ? { own: opponent, rival: challenger }
    : { own: challenger, rival: opponent };
}

export function isMyTurn(duel: DuelView): boolean {
  return duel.status === "open" && duel.side !== null && sidesOf(duel).own.progress !== "done";
}

/** How it stands, for whoever is looking. */
export function headlineOf(duel: DuelView): string {
  const { status, side, winner, challenger, opponent } = duel;
  const { own, rival } = sidesOf(duel);
  if (status === "cancelled") return t("Called off");
  if (status === "expired") return t("Time ran out");
  if (status === "declined")
    return side === "opponent" ? t("You declined") : t("{name} declined", { name: nameOf(opponent?.user) });
  if (winner === "tie") return t("A tie");
  if (winner) return winner === side ? t("You won!") : t("{name} won", { name: nameOf(duel[winner]?.user) });
  if (!side && opponent) return t("This duel is under way");
  if (!side || (side === "opponent" && own.progress === "waiting"))
    return t("{name} challenges you", { name: nameOf(challenger.user) });
  if (own.progress !== "done") return t("Your turn");
  return rival ? t("Waiting for {name}", { name: nameOf(rival.user) }) : t("Waiting for an opponent");
}

export function recordOf({ wins, losses, ties, user }: DuelRecord): string {
  const name = nameOf(user);
  if (wins + losses + ties === 0) return t("You have not finished a duel with {name} yet.", { name });
  return t(
    "Against {name}: {wins, plural, one {# win} other {# wins}}, {losses, plural, one {# loss} other {# losses}} and {ties, plural, one {# tie} other {# ties}}.",
    { name, wins, losses, ties },
  );
}
