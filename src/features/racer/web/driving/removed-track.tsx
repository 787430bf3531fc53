import type { ReactNode } from "react";
import { DeadEnd, t } from "#platform/public/ui.ts";
import { PAGES } from "../../pages.ts";

export function RemovedTrack(): ReactNode {
  return (
    <DeadEnd title={t("Removed track")} action={t("See members' tracks")} to={PAGES.userTracks}>
      {t("Its maker or a moderator has removed this track.")}
    </DeadEnd>
  );
}
