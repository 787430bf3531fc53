import { Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Navigate, useParams } from "react-router";
import { ApiError, useQueue } from "#platform/public/client.ts";
import { DeadEnd, Loaded, Loading, Page, t } from "#platform/public/ui.ts";
import { useSignInLinks } from "#site/public/client.ts";
import type { GameView } from "../contract.ts";
import { SecretGame } from "./daily.tsx";
import { queueNameOf } from "./move-queue.ts";
import { openGame } from "./pause.tsx";
import { Playing } from "./playing.tsx";
import { Replay } from "./replay.tsx";
import { SealedGame } from "./result.tsx";
import { Delay } from "./room.tsx";
import { useSettings } from "./settings.ts";
import { usePlay } from "./use-play.ts";

function Game({ loaded }: { loaded: GameView }): ReactNode {
  const [play, { send, hear }] = usePlay(loaded);
  const [isWatching, setWatching] = useState(loaded.status !== "playing");
  const { contestId, revealed } = play.game;
  if (contestId && !revealed && (isWatching || play.game.status === "given-up"))
    return <SealedGame game={play.game} contestId={contestId} />;
  if (play.game.secretUntil && (isWatching || play.game.status === "given-up"))
    return <SecretGame game={play.game} until={play.game.secretUntil} />;
  if (isWatching || play.game.status === "given-up") return <Replay game={play.game} />;
  return <Playing play={play} send={send} hear={hear} onReplay={() => setWatching(true)} />;
}

/** The table opens once the moves that an earlier page left in the outbox have been answered. */
function CaughtUpGame({ gameID }: { gameID: string }): ReactNode {
  const { waiting, trouble } = useQueue(queueNameOf(gameID));
  const [isCaughtUp, setCaughtUp] = useState(false);
  if (!isCaughtUp && waiting.length === 0) setCaughtUp(true);
  const settings = useSettings();
  const links = useSignInLinks();
  // Never from the cache: the game has moved on since it was last loaded. It is also asked for before catching up,
  // since for someone who may not see it the moves would wait for ever.
  const game = useQuery({
    queryKey: ["solitaire", "game", gameID, isCaughtUp],
    queryFn: () => openGame(gameID),
    gcTime: 0,
  });
  const status = game.error instanceof ApiError && game.error.status;
  if (status === 401) return <Navigate to={links.login} replace />;
  if (status === 403 || status === 404) {
    return (
      <DeadEnd title={t("No game to see")} action={t("Deal your own")} to="/solitaire">
        {game.error?.message}
      </DeadEnd>
    );
  }
  if (isCaughtUp && settings.isLoading) return <Loading />;
  if (isCaughtUp)
    return (
      <Loaded query={game}>
        {(loaded) => <Game key={String(loaded.contestId && loaded.revealed)} loaded={loaded} />}
      </Loaded>
    );
  return (
    <Page title={t("Sending your last moves")}>
      <Text role="status">
        {trouble && <Delay trouble={trouble} />} {t("The game opens as soon as they have arrived.")}
      </Text>
    </Page>
  );
}

export default function GamePage(): ReactNode {
  const { gameID = "" } = useParams();
  return <CaughtUpGame key={gameID} gameID={gameID} />;
}
