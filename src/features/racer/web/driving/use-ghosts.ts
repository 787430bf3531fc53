import { useMemo, useState } from "react";
import { t } from "#platform/public/ui.ts";
import type { CarClass, GhostView, TrackView } from "../../driving/contract.ts";
import { buildCourse, type Course } from "../../rules/driving/course.ts";
import { type Ghost, ghostOf } from "../../rules/driving/ghost.ts";
import { medalFor } from "../../rules/driving/medals.ts";
import { GHOSTS } from "./addresses.ts";
import { METALS } from "./medal.tsx";
import type { Rival } from "./play/game.ts";
import type { FinishedLap } from "./play/lap-run.ts";
import { type GhostSource, useGhost, useRivals } from "./queries.ts";
import { MEDAL_NAMES, nextMedal } from "./times.ts";

const COLOURS = { own: "#6fbcf0", rival: "#ef6aae" };

export function useCourse({ design }: TrackView): Course {
  return useMemo(() => buildCourse(design), [design]);
}

export interface OwnBest {
  timeMs?: number;
  rival?: Rival;
  /** A quicker lap is the ghost from the next start on, whether or not the server has it yet. */
  offer(lap: FinishedLap): void;
}

export function useOwnBest(
  course: Course,
  saved: { timeMs: number; driveId?: string } | null | undefined,
): OwnBest {
  const [local, setLocal] = useState<Ghost>();
  const timeMs = Math.min(...[local?.timeMs, saved?.timeMs].map((ms) => ms ?? Number.POSITIVE_INFINITY));
  const isLocal = local?.timeMs === timeMs;
  const fetched = useGhost(saved?.driveId && !isLocal ? { driveId: saved.driveId } : undefined).data;
  const ghost = isLocal ? local : fetched;
  return {
    timeMs: Number.isFinite(timeMs) ? timeMs : undefined,
    rival: ghost ? { ghost, label: t("My best"), colour: COLOURS.own } : undefined,
    offer(lap) {
      if (lap.timeMs < timeMs) setLocal(ghostOf(course, lap.figures, lap.inputs));
    },
  };
}

function rivalOf(ghost: GhostView, { medals }: TrackView): Rival {
  if (ghost.driveId)
    return {
      ghost,
      label: ghost.user?.nickname ?? ghost.user?.username ?? t("A rival"),
      colour: COLOURS.rival,
    };
  const medal = medalFor(medals, ghost.timeMs ?? 0) ?? "bronze";
  return { ghost, label: t(MEDAL_NAMES[medal]), colour: METALS[medal] };
}

/** The ghosts for a choice of `GHOSTS`, or the id of a drive. Splits are taken against the first. */
export function useChosenGhosts(
  track: TrackView,
  carClass: CarClass,
  choice: string,
  best: OwnBest,
): { rivals: Rival[]; error: Error | null } {
  const isOnBoard = choice === "above" || choice === "record";
  const board = useRivals(track.id, carClass, isOnBoard).data;

  function source(): GhostSource | undefined {
    const medal = nextMedal(track.medals, best.timeMs);
    const time = isOnBoard && board?.[choice];
    if (choice === "medal") return medal && { track: track.id, medal };
    if (isOnBoard)
      return time && time.driveId !== board?.best?.driveId ? { driveId: time.driveId } : undefined;
    return choice in GHOSTS ? undefined : { driveId: choice };
  }
  const { data, error } = useGhost(source());
  const chosen = data?.track === track.id ? [rivalOf(data, track)] : [];
  const isOwn = data?.timeMs === best.timeMs && Boolean(data?.driveId);
  return {
    rivals: choice === "none" ? [] : [...chosen, ...(best.rival && !isOwn ? [best.rival] : [])],
    error,
  };
}
