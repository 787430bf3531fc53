import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { Loaded, Panel, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { onlyFor } from "#site/public/ui.ts";
import { RacerPage } from "../racer-page.tsx";
import { RaceList } from "../races/race-list.tsx";
import { BusyNote } from "./busy-note.tsx";
import { DriverPanel } from "./profile-section.tsx";

function DriverPage(): ReactNode {
  const profile = useQuery({ queryKey: ["racer", "profile"], queryFn: () => call(api.GET("/profile")) });
  return (
    <RacerPage title={useUser()?.username ?? t("Driver")}>
      <BusyNote />
      <DriverPanel title={t("Career")} link={t("Ledger")} to="/profile/ledger" />
      <Panel title={t("Recent races")}>
        <Loaded query={profile}>
          {({ recentRaces }) => <RaceList races={recentRaces} none={t("You have not raced yet.")} />}
        </Loaded>
      </Panel>
    </RacerPage>
  );
}

export default onlyFor("user", DriverPage);
