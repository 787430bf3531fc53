import { type ReactNode, useMemo } from "react";
import { Navigate, useParams } from "react-router";
import { isOwn } from "#platform/public/client.ts";
import { knowsSurvival } from "./begin.ts";
import { keptRun } from "./kept-runs.ts";
import { RunScreen } from "./play/run-screen.tsx";

/** A run that this browser keeps for its user. It asks the server nothing, so it goes on through a bad connection. */
export default function RunPage(): ReactNode {
  const { id = "" } = useParams();
  const game = useMemo(() => keptRun(id), [id]);
  // For any other, the server says whose it is.
  if (!game || !isOwn(game) || !knowsSurvival(game)) return <Navigate to={`/chase/games/${id}`} replace />;
  return <RunScreen key={id} game={game} />;
}
