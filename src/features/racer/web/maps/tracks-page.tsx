import { Button, Group, SimpleGrid, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { api, call } from "#platform/public/client.ts";
import { Empty, Icon, Loaded, OrderSelect, Pager, Panel, t, useListAddress } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { mayActAs, onlyFor } from "#site/public/ui.ts";
import type { OfferedMap } from "../../contract.ts";
import classes from "../racer.module.css";
import { RacerPage } from "../racer-page.tsx";
import { MapFacts } from "./map-facts.tsx";
import { Track } from "./track.tsx";

const ORDERS = [
  { label: msg("Lowest level first"), by: "level", sort: "asc" },
  { label: msg("Highest level first"), by: "level", sort: "desc" },
  { label: msg("By name"), by: "name", sort: "asc" },
] as const;

function MapPanel({ map }: { map: OfferedMap }): ReactNode {
  const step = map.locked ? (
    <Group gap={6}>
      <Icon name="lock" size={16} />
      <Text fw={700}>{t("Opens at level {level}", { level: map.levelRequired })}</Text>
    </Group>
  ) : (
    <Button
      component={Link}
      to={`/races/add?${new URLSearchParams({ map: map.name })}`}
      aria-label={t("Race here: {map}", { map: map.name })}
    >
      {t("Race here")}
    </Button>
  );
  return (
    <Panel title={map.name} aside={step}>
      <Track map={map} className={classes.framed} />
      <MapFacts map={map} />
    </Panel>
  );
}

function TracksPage(): ReactNode {
  const address = useListAddress(ORDERS, 12);
  const { query } = address;
  const maps = useQuery({
    queryKey: ["racer", "tracks", query],
    queryFn: () => call(api.GET("/api/racer/maps", { params: { query } })),
    placeholderData: keepPreviousData,
  });
  const tools = (
    <Group gap="xs">
      <OrderSelect address={address} />
      {mayActAs(useUser(), "moderator") && (
        <Button component={Link} to="/maps/all" size="md" variant="default">
          {t("Add or remove maps")}
        </Button>
      )}
    </Group>
  );
  return (
    <RacerPage
      title={t("Maps")}
      lead={t(
        "You get these prizes when you drive, or race with company. Your driver, alone against the house, gets half.",
      )}
      aside={tools}
    >
      <Loaded query={maps}>
        {(list) => (
          <>
            {list.total === 0 && (
              <Empty action={t("Back to the paddock")} to="/racer">
                {t("There is no map to race on. A moderator can add one.")}
              </Empty>
            )}
            <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
              {list.items.map((map) => (
                <MapPanel key={map.id} map={map} />
              ))}
            </SimpleGrid>
            <Pager list={list} onChange={address.turnTo} />
          </>
        )}
      </Loaded>
    </RacerPage>
  );
}

export default onlyFor("user", TracksPage);
