import { type ReactNode, useMemo } from "react";
import { Navigate, useParams } from "react-router";
import { isOwn } from "#platform/public/client.ts";
import { survivalRuns } from "../unsent-runs.ts";
import { RunScreen } from "./play/run-screen.tsx";
import { knowsSurvival } from "./requests.ts";

/** A run that this browser keeps for its user. It asks the server nothing, so it goes on through a bad connection. */
export default function RunPage(): ReactNode {
  const { id = "" } = useParams();
  const game = useMemo(() => survivalRuns.find(id), [id]);
  // For any other, the server says whose it is.
  if (!game || !isOwn(game) || !knowsSurvival(game)) return <Navigate to={`/chase/games/${id}`} replace />;
  return <RunScreen key={id} run={game} />;
}
