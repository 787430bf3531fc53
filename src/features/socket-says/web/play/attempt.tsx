import { type ReactNode, useEffect } from "react";
import { refresh } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import { ContestStrip } from "#play/public/ui.ts";
import type { GameView } from "../../contract.ts";
import { Readout } from "../toy/hub.tsx";
import type { Ending } from "./referee.ts";
import { Result } from "./result.tsx";
import { Stage } from "./stage.tsx";
import { useTable } from "./use-table.ts";

function endingOf({
  id: gameId,
  set,
  goal,
  sequence: expected,
  players: [player],
}: GameView): Ending | undefined {
  return player && { ...player, gameId, set, goal, expected };
}

interface AttemptProps {
  game: GameView;
  contestId: string;
  userId: string;
}

/** An attempt in a contest. It begins as soon as this is shown. */
export function Attempt({ game, contestId, userId }: AttemptProps): ReactNode {
  const [table, referee] = useTable(userId, game.id);
  // The socket tells of a player's latest game only, and this one may have been closed behind another.
  const result = table.result ? { ...table.result, best: undefined } : endingOf(game);
  const isOver = result !== undefined;
  useEffect(() => {
    if (!isOver) return;
    referee?.close();
    refresh("socket-says", "contest");
  }, [isOver, referee]);
  return (
    <Stage
      table={result ? { line: "open", result } : table}
      referee={referee}
      set={game.set}
      strip={<ContestStrip id={contestId} />}
      hub={result ? <Readout above={t("Score")} figure={result.score} /> : <Readout figure="…" />}
    >
      {result ? <Result result={result} /> : <h1>{t("Get ready")}</h1>}
    </Stage>
  );
}
