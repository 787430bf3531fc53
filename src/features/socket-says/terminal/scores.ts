import { t } from "#platform/public/shared.ts";
import type { RankedEntry, Standings } from "#play/public/contract.ts";
import { layout } from "./game-view.ts";
import { accent, apart, centred, paint, plain } from "./screen.ts";

const NAME_WIDTH = 26;

function row(
  marker: string,
  rank: string,
  name: string,
  ...rest: [rounds: string, mode: string, day: string]
): string {
  const [rounds, mode, day] = rest;
  return `${marker} ${rank.padStart(7)}  ${apart(name, "", NAME_WIDTH)}${rounds.padStart(7)}  ${mode.padEnd(6)}  ${day.padEnd(10)}  `;
}

export function scoresFrame(kind: string, { top, me }: Standings): string[] {
  function line({ rank, user, score, mode, date }: RankedEntry): string {
    const isMine = user.id === me?.user.id;
    const text = row(
      isMine ? ">" : " ",
      String(rank),
      plain(user.username),
      String(score),
      mode === "Duel" ? t("Duel") : t("Solo"),
      new Date(date).toLocaleDateString("sv"),
    );
    return isMine ? accent(text) : text;
  }
  const heading = row(" ", t("Rank"), t("Player"), t("Rounds"), t("Game"), t("Date"));
  const further = me && !top.some(({ user }) => user.id === me.user.id) ? ["", line(me)] : [];
  const table = [paint.bold(heading), paint.dim("─".repeat(heading.length)), ...top.map(line), ...further];
  const own = me ? t("Your rank: {rank}", { rank: me.rank }) : t("You have no score with this set yet.");
  const body =
    top.length === 0
      ? [t("Nobody has played this set yet. First place is there for the taking.")]
      : [...table, "", own];
  return layout(
    t("High scores"),
    kind,
    body.map((text) => centred(text)),
    [centred(paint.dim(t("Press Enter for the menu.")))],
  );
}
