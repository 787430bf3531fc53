import { t } from "#platform/public/ui.ts";
import { TRACKS, type Track } from "../../rules/driving/tracks.ts";
import { useTrack } from "./queries.ts";

/** The track of a contest. One of the twelve needs no request. */
export function useNamedTrack(id: string): Pick<Track, "name" | "design"> | undefined {
  const standard = TRACKS.find((track) => track.id === id);
  const fetched = useTrack(id, !standard && id !== "").data;
  return standard ?? (fetched?.removed ? { ...fetched, name: t("Removed track") } : fetched);
}
