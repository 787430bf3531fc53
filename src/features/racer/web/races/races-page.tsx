import { Button, Group, NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { BY_DATE, Loaded, OrderSelect, Pager, Panel, useListAddress } from "#platform/public/ui.ts";
import { useRaces } from "../queries.ts";
import { RacerPage } from "../racer-page.tsx";
import { RaceList } from "./race-list.tsx";

const STATUSES = [
  { label: "Open", value: "waiting" },
  { label: "Finished", value: "finished" },
  { label: "Cancelled", value: "cancelled" },
] as const;

export default function RacesPage(): ReactNode {
  const address = useListAddress(BY_DATE, 10);
  const status = STATUSES.find(({ value }) => value === address.read("status")?.toLowerCase())?.value;
  const races = useRaces({ ...address.query, status });
  const tools = (
    <Group gap="xs">
      <NativeSelect
        aria-label="Status"
        data={[{ label: "All races", value: "" }, ...STATUSES]}
        value={status ?? ""}
        onChange={({ target }) => address.change({ status: target.value })}
      />
      <OrderSelect address={address} />
      <Button component={Link} to="/races/add" size="md">
        New race
      </Button>
    </Group>
  );
  return (
    <RacerPage title="Races" aside={tools}>
      <Loaded query={races}>
        {(list) => (
          <Panel>
            <RaceList races={list.items} none="There is no race to show here." />
            <Pager list={list} onChange={address.turnTo} />
          </Panel>
        )}
      </Loaded>
    </RacerPage>
  );
}
