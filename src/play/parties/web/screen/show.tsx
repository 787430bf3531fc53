import { type ReactNode, useState } from "react";
import { Spoken } from "#platform/public/ui.ts";
import type { Live } from "../../contract.ts";
import { Countdown } from "./countdown.tsx";
import { Lobby } from "./lobby.tsx";
import { type Phase, phaseOf } from "./phase.ts";
import { Podium } from "./podium.tsx";
import { Results } from "./results.tsx";
import { Round } from "./round.tsx";
import { useTimed } from "./timing.ts";
import type { Watched } from "./use-feed.ts";

interface ShowProps {
  watched: Watched;
  live: Live | undefined;
}

const SPOKEN: Record<Phase, string> = {
  lobby: "",
  countdown: "The next game is about to begin.",
  round: "Play has begun.",
  time: "Play has stopped.",
  results: "The scores are on the screen.",
  podium: "The evening has ended.",
};

function Scene({ watched, live, phase }: ShowProps & { phase: Phase }): ReactNode {
  const { party } = watched;
  const round = party.rounds.at(-1);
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

export function Show({ watched, live }: ShowProps): ReactNode {
  const { party, aheadMs } = watched;
  const phase = useTimed((now) => phaseOf(party.status, party.rounds.at(-1), now), aheadMs);
  return (
    <>
      <Scene watched={watched} live={live} phase={phase} />
      <Spoken>{SPOKEN[phase]}</Spoken>
    </>
  );
}
