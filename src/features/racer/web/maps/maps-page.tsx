import { Anchor, Button, Group, Stack, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call } from "#platform/public/client.ts";
import {
  Cards,
  Empty,
  formatMoney,
  Loaded,
  OrderSelect,
  Pager,
  useListAddress,
} from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import { RacerPage } from "../racer-page.tsx";
import { Track } from "./track.tsx";

const ORDERS = [
  { label: "Name, Z to A", by: "name", sort: "desc" },
  { label: "Name, A to Z", by: "name", sort: "asc" },
  { label: "Lowest level first", by: "level", sort: "asc" },
  { label: "Highest level first", by: "level", sort: "desc" },
] as const;

function MapsPage(): ReactNode {
  const address = useListAddress(ORDERS, 12);
  const { query } = address;
  const maps = useQuery({
    queryKey: ["racer", "maps", query],
    queryFn: () => call(api.GET("/maps/all", { params: { query } })),
    placeholderData: keepPreviousData,
  });
  const tools = (
    <Group>
      <OrderSelect address={address} />
      <Button component={Link} to="/maps/add" size="md">
        Add a map
      </Button>
    </Group>
  );
  return (
    <RacerPage title="Maps" aside={tools}>
      <Loaded query={maps}>
        {(list) => (
          <>
            {list.total === 0 && (
              <Empty action="Add the first" to="/maps/add">
                There is no map to race on.
              </Empty>
            )}
            <Cards>
              {list.items.map((map) => (
                <li key={map.id}>
                  <Track map={map} />
                  <Stack gap={0} p="sm">
                    <Anchor component={Link} to={`/maps/${map.id}`} size="lg">
                      {map.name}
                    </Anchor>
                    <Text size="sm" c="dimmed">
                      Level {map.levelRequired} · {formatMoney(map.prizes[0] ?? 0)} to win ·{" "}
                      {map.damageToTake} damage
                    </Text>
                  </Stack>
                </li>
              ))}
            </Cards>
            <Pager list={list} onChange={address.turnTo} />
          </>
        )}
      </Loaded>
    </RacerPage>
  );
}

export default onlyFor("moderator", MapsPage);
