import { type ReactNode, useState } from "react";
import type { Live } from "../../contract.ts";
import { Countdown } from "./countdown.tsx";
import { Lobby } from "./lobby.tsx";
import { phaseOf } from "./phase.ts";
import { Podium } from "./podium.tsx";
import { Results } from "./results.tsx";
import { Round } from "./round.tsx";
import { useTimed } from "./timing.ts";
import type { Watched } from "./use-feed.ts";

export function Show({ watched, live }: { watched: Watched; live: Live | undefined }): ReactNode {
  const { party, aheadMs } = watched;
  const round = party.rounds.at(-1);
  const phase = useTimed((now) => phaseOf(party.status, round, now), aheadMs);
  const scene = `${phase} ${round?.id}`;
  const [openingScene] = useState(scene);
  const isOldNews = scene === openingScene;

  if (phase === "podium") return <Podium party={party} isOldNews={isOldNews} />;
  if (!round) return <Lobby party={party} />;
  if (phase === "countdown") return <Countdown {...watched} round={round} />;
  if (phase === "results")
    return <Results key={round.id} party={party} round={round} isOldNews={isOldNews} />;
  return (
    <Round
      key={round.id}
      {...watched}
      round={round}
      live={live?.round === round.number ? live : undefined}
      isOver={phase === "time"}
    />
  );
}
