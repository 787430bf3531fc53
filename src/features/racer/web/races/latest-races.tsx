import type { ReactNode } from "react";
import { Loaded, Panel, PanelLink, t } from "#platform/public/ui.ts";
import { useRaces } from "../queries.ts";
import { RaceList } from "./race-list.tsx";

function SomeRaces({ title, none, status }: { title: string; none: string; status?: "waiting" }): ReactNode {
  return (
    <Panel title={title} aside={<PanelLink to="/races/all">{t("All races")}</PanelLink>}>
      <Loaded query={useRaces({ size: 4, status })}>
        {({ items }) => <RaceList races={items} none={none} />}
      </Loaded>
    </Panel>
  );
}

export function OpenRaces(): ReactNode {
  return (
    <SomeRaces
      title={t("Open grids")}
      none={t("Nobody is waiting for a rival right now.")}
      status="waiting"
    />
  );
}

export default function LatestRaces(): ReactNode {
  return <SomeRaces title={t("Latest races")} none={t("The track is quiet. Nobody has raced yet.")} />;
}
