import { msg } from "#kernel/messages.ts";
import type { CarClass } from "../../driving/contract.ts";

function withQuery(path: string, values: Record<string, string | undefined>): string {
  const given = Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** `car` is a model in the garage. */
export function trackPath(id: string, car?: string): string {
  return withQuery(`/tracks/${id}`, { car });
}

/** The track's page, opened at one class's board. */
export function boardPath(id: string, carClass: CarClass): string {
  return withQuery(trackPath(id), { class: carClass });
}

/** `ghost` is one of `GHOSTS`, or the id of a drive. */
export function drivePath(id: string, choice: { car?: string; ghost?: string } = {}): string {
  return withQuery(`/tracks/${id}/drive`, choice);
}

export const GHOSTS = {
  medal: msg("The next medal"),
  best: msg("My best"),
  above: msg("The player above me"),
  record: msg("The record"),
  none: msg("No ghost"),
};
