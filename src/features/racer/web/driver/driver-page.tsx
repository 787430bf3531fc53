import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { onlyFor } from "#platform/accounts/web/member.tsx";
import { useUser } from "#platform/accounts/web/session.ts";
import { api, call } from "#platform/ui/api.ts";
import { Panel } from "#platform/ui/page.tsx";
import { Loaded } from "#platform/ui/states.tsx";
import { RacerPage } from "../racer-page.tsx";
import { RaceList } from "../races/race-list.tsx";
import { Errand } from "./errand.tsx";
import { DriverPanel } from "./profile-section.tsx";

function DriverPage(): ReactNode {
  const profile = useQuery({ queryKey: ["racer", "profile"], queryFn: () => call(api.GET("/profile")) });
  return (
    <RacerPage title={useUser()?.username ?? "Driver"}>
      <Errand />
      <DriverPanel title="Career" link="Ledger" to="/profile/ledger" />
      <Panel title="Recent races">
        <Loaded query={profile}>
          {({ recentRaces }) => <RaceList races={recentRaces} none="You have not raced yet." />}
        </Loaded>
      </Panel>
    </RacerPage>
  );
}

export default onlyFor("user", DriverPage);
