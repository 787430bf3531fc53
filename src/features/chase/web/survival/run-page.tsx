import { type ReactNode, useMemo } from "react";
import { Navigate, useParams } from "react-router";
import { knowsSurvival } from "./begin.ts";
import { keptRun } from "./kept-runs.ts";
import { RunScreen } from "./play/run-screen.tsx";

/** A run that this browser keeps. It asks the server nothing, so it goes on through a bad connection. */
export default function RunPage(): ReactNode {
  const { id = "" } = useParams();
  const game = useMemo(() => keptRun(id), [id]);
  if (!game || !knowsSurvival(game)) return <Navigate to={`/chase/games/${id}`} replace />;
  return <RunScreen key={id} game={game} />;
}
