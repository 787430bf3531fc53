import { Button, Group, NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { BY_DATE, Loaded, OrderSelect, Pager, Panel, t, useListAddress } from "#platform/public/ui.ts";
import { useRaces } from "../queries.ts";
import { RacerPage } from "../racer-page.tsx";
import { RaceList } from "./race-list.tsx";

const STATUSES = [
  { label: msg("race|Open"), value: "waiting" },
  { label: msg("Under way"), value: "running" },
  { label: msg("race|Finished"), value: "finished" },
  { label: msg("race|Cancelled"), value: "cancelled" },
] as const;

export default function RacesPage(): ReactNode {
  const address = useListAddress(BY_DATE, 10);
  const status = STATUSES.find(({ value }) => value === address.read("status")?.toLowerCase())?.value;
  const races = useRaces({ ...address.query, status });
  const tools = (
    <Group gap="xs">
      <NativeSelect
        aria-label={t("Status")}
        data={[
          { label: t("All races"), value: "" },
          ...STATUSES.map(({ label, value }) => ({ label: t(label), value })),
        ]}
        value={status ?? ""}
        onChange={({ target }) => address.change({ status: target.value })}
      />
      <OrderSelect address={address} />
      <Button component={Link} to="/races/add" size="md">
        {t("New race")}
      </Button>
    </Group>
  );
  return (
    <RacerPage title={t("Races")} aside={tools}>
      <Loaded query={races}>
        {(list) => (
          <Panel>
            <RaceList races={list.items} none={t("There is no race to show here.")} />
            <Pager list={list} onChange={address.turnTo} />
          </Panel>
        )}
      </Loaded>
    </RacerPage>
  );
}
