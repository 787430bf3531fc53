// What survival asks of the server: its overview, and the two ends of a run.

import type { UseMutationResult } from "@tanstack/react-query";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, call, ownership, refresh, useAction, withStorage } from "#platform/public/client.ts";
import { t } from "#platform/public/shared.ts";
import { useEnsurePlayer } from "#site/public/client.ts";
import type { NewRun, Overview } from "../../contract.ts";
import { SURVIVAL_VERSION } from "../../rules/survival/replay.ts";
import type { Room } from "../ask-for-room.tsx";
import { saveGame } from "../saving.ts";
import { addressOf, type SurvivalRun, survivalRuns } from "../unsent-runs.ts";

const LAST_SENT = "pitstop.chase.sent";

export function knowsSurvival({ rulesVersion }: { rulesVersion: number }): boolean {
  return rulesVersion <= SURVIVAL_VERSION;
}

export function toSurvivalRun(run: NewRun, startedAt: number, contestId?: string): SurvivalRun {
  const { id, seed, rulesVersion, character, arena, minutes, danger, lockedRelics, daily } = run;
  const setup = { id, seed, rulesVersion, character, arena, minutes, danger, lockedRelics, daily };
  return { ...setup, ...ownership(), contestId, startedAt, inputs: [] };
}

/** Gives its address. */
export async function beginRun(
  form: Partial<Pick<NewRun, "character" | "arena" | "danger" | "daily">> & { discardOldest?: true },
): Promise<string> {
  const run = await call(api.POST("/chase/games", { body: { mode: "survival", ...form } }));
  if (run.mode !== "survival" || !knowsSurvival(run))
    throw new Error(t("The game has been updated. Reload this page to play."));
  survivalRuns.save(toSurvivalRun(run, Date.now()));
  refresh("chase");
  return addressOf(run);
}

/** Begins a run and goes to it. After another run it takes that one's place in the history. */
export function useBegin(
  { character, arena, danger, daily }: Partial<Pick<NewRun, "character" | "arena" | "danger" | "daily">>,
  replace = false,
): UseMutationResult<void, Error, Room> {
  const [ensurePlayer, navigate] = [useEnsurePlayer(), useNavigate()];
  return useAction({
    async mutationFn(room: Room) {
      await ensurePlayer();
      const body = { ...(daily ? { daily } : { character, arena, danger }), ...room };
      navigate(await beginRun(body), { replace });
    },
  });
}

export function sendRun({ id, inputs, contestId, offline, owner, ofGuest }: SurvivalRun): void {
  saveGame({ id, inputs, contestId, offline }, { owner, ofGuest });
  withStorage("session", (storage) => storage.setItem(LAST_SENT, id));
}

/** After a reload, the server may call a run open which the outbox delivers a moment later. */
export function wasSent(id: string): boolean {
  return withStorage("session", (storage) => storage.getItem(LAST_SENT)) === id;
}

export function useOverview(isWanted = true): UseQueryResult<Overview> {
  return useQuery({
    queryKey: ["chase", "survival"],
    queryFn: () => call(api.GET("/chase/survival")),
    enabled: isWanted,
  });
}

/** The runs in this browser that its user can go on with, the latest first. */
export function useWaitingRuns(): SurvivalRun[] {
  const kept = survivalRuns.all().filter(({ inputs }) => inputs.length > 0);
  const open = useOverview(kept.length > 0).data?.open ?? [];
  return open.flatMap(({ id }) => kept.filter((run) => run.id === id));
}
