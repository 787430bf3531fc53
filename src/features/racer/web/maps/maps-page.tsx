import { Anchor, Button, Group, Stack, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { api, call } from "#platform/public/client.ts";
import {
  Cards,
  Empty,
  formatMoney,
  Loaded,
  OrderSelect,
  Pager,
  t,
  useListAddress,
} from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import { RacerPage } from "../racer-page.tsx";
import { Track } from "./track.tsx";

const ORDERS = [
  { label: msg("Name, Z to A"), by: "name", sort: "desc" },
  { label: msg("Name, A to Z"), by: "name", sort: "asc" },
  { label: msg("Lowest level first"), by: "level", sort: "asc" },
  { label: msg("Highest level first"), by: "level", sort: "desc" },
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
        {t("Add a map")}
      </Button>
    </Group>
  );
  return (
    <RacerPage title={t("Maps")} aside={tools}>
      <Loaded query={maps}>
        {(list) => (
          <>
            {list.total === 0 && (
              <Empty action={t("Add the first")} to="/maps/add">
                {t("There is no map to race on.")}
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
                      {t("Level {level} · {prize} to win · {damage} damage", {
                        level: map.levelRequired,
                        prize: formatMoney(map.prizes[0] ?? 0),
                        damage: map.damageToTake,
                      })}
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
