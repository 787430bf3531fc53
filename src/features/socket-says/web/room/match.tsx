// What the screen and the phones both make of a room's match.

import { type ReactNode, useMemo } from "react";
import { t } from "#platform/public/ui.ts";
import type { MatchProps } from "#play/public/client.ts";
import type { Phase } from "../../phase.ts";
import type { RoomView } from "../../rules/match.ts";
import { rounds } from "../../rules/words.ts";
import { Countdown, Readout } from "../toy/hub.tsx";

type Match = MatchProps["match"];

export function viewOf(match: Match): RoomView {
  return Object(match.view);
}

/** The match's phase as the toy knows it. A show stops for a pause, and what is left of its time then shows all of it. */
export function usePhase(match: Match): Phase | undefined {
  const { id, phase, paused, ended, leftMs, heardAt } = match;
  const { set, round, sequence = [] } = viewOf(match);
  const shown = sequence.join();
  return useMemo(() => {
    const about = { gameId: id, set, goal: "endless", endsAt: heardAt + (leftMs ?? 0) } as const;
    if (ended) return undefined;
    if (phase === "ready" || (phase === "show" && paused)) return { ...about, name: "countdown" };
    if (phase === "show") return { ...about, name: "show", round, sequence: shown.split(",") };
    return phase === "answer" ? { ...about, name: "answer", round, answered: false } : undefined;
  }, [id, phase, paused, ended, leftMs, heardAt, set, round, shown]);
}

export function Hub({ match, phase }: { match: Match; phase: Phase | undefined }): ReactNode {
  if (phase?.name === "countdown" && !match.paused) return <Countdown endsAt={phase.endsAt} />;
  return <Readout above={t("Round")} figure={viewOf(match).round} />;
}

/** Who has just dropped out. */
export function droppedWords(match: Match): string {
  const { count, players } = viewOf(match).dropped;
  const [first, second] = players.map((id) => match.names[id]).filter(Boolean);
  if (count === 0) return t("Everyone got it!");
  if (count === 1 && first) return t("{name} is out!", { name: first });
  if (count === 2 && second) return t("{first} and {second} are out!", { first, second });
  return t("{count, plural, one {One player is out!} other {# players are out!}}", { count });
}

/** Only a winner is called the last one standing. Where the last ones fall together, the standings decide. */
export function endingWords(match: Match): [headline: string, detail: string] {
  const { winner, standing, entrants, round } = viewOf(match);
  const name = winner && match.names[winner];
  if (winner)
    return [
      name ? t("{name} is the last one standing!", { name }) : t("One player is the last one standing!"),
      t(rounds(round)),
    ];
  const detail = entrants > 1 ? t("The most rounds win, then the quickest answers.") : "";
  if (standing > 0) return [t("Time is up!"), detail];
  return [entrants > 1 ? t("Everyone is out!") : t("Game over"), detail];
}
