import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Navigate, useParams } from "react-router";
import { ApiError, useSignInLinks } from "#platform/public/client.ts";
import { DeadEnd, Loaded } from "#platform/public/ui.ts";
import type { GameView } from "../contract.ts";
import { SecretGame } from "./daily.tsx";
import { fetchCaughtUp } from "./move-queue.ts";
import { Playing } from "./playing.tsx";
import { Replay } from "./replay.tsx";
import { usePlay } from "./use-play.ts";

function Game({ loaded }: { loaded: GameView }): ReactNode {
  const [play, { send, hear }] = usePlay(loaded);
  const [isWatching, setWatching] = useState(loaded.status !== "playing");
  if (play.game.secretUntil && (isWatching || play.game.status === "given-up"))
    return <SecretGame game={play.game} />;
  if (isWatching || play.game.status === "given-up") return <Replay game={play.game} />;
  return <Playing play={play} send={send} hear={hear} onReplay={() => setWatching(true)} />;
}

export default function GamePage(): ReactNode {
  const { gameID = "" } = useParams();
  const links = useSignInLinks();
  // Never from the cache: the game has moved on since it was last loaded.
  const game = useQuery({
    queryKey: ["solitaire", "game", gameID],
    queryFn: () => fetchCaughtUp(gameID),
    gcTime: 0,
  });
  const status = game.error instanceof ApiError && game.error.status;
  if (status === 401) return <Navigate to={links.login} replace />;
  if (status === 403 || status === 404) {
    return (
      <DeadEnd title="No game to see" action="Deal your own" to="/solitaire">
        {game.error?.message}
      </DeadEnd>
    );
  }
  return <Loaded query={game}>{(loaded) => <Game key={loaded.id} loaded={loaded} />}</Loaded>;
}
