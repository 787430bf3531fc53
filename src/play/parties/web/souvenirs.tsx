import { type ReactNode, useContext } from "react";
import { Panel, PanelLink, t } from "#platform/public/ui.ts";
import { Features } from "../../web/feature.ts";
import type { Room } from "./queries.ts";

/** The way back to what past rounds have left, such as a gallery. */
export function Souvenirs({ party }: { party: Room }): ReactNode {
  const features = useContext(Features);
  const links = party.rounds.flatMap(({ number, format, matchId, liveRoomId, final, skipped }) => {
    if (liveRoomId && final && !skipped)
      return (
        <PanelLink key={number} to={`/live/${liveRoomId}/replay`}>
          {t("Round {number}: The replay", { number })}
        </PanelLink>
      );
    const souvenir = features.find(({ formats }) => formats?.[format])?.formats?.[format]?.souvenir;
    if (!souvenir || !matchId || !final) return [];
    return (
      <PanelLink key={number} to={`/matches/${matchId}`}>
        {t("Round {number}: {souvenir}", { number, souvenir: t(souvenir) })}
      </PanelLink>
    );
  });
  return links.length > 0 && <Panel title={t("To keep")}>{links}</Panel>;
}
