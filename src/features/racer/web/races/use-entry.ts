import type { UseMutationResult } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import type { RaceView } from "../../contract.ts";
import { rememberRace, useRacerAction } from "../queries.ts";

/** An action that leads to a race's page. */
export function useEntry(send: () => Promise<RaceView>): UseMutationResult<RaceView, Error, void> {
  const navigate = useNavigate();
  return useRacerAction(send, (race) => {
    rememberRace(race);
    navigate(race.link);
  });
}
