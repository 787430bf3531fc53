// The party of `pitstop demo`, for anyone who would like to see how an evening ends.

import { Button, Text } from "@mantine/core";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { generatePath, Link } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { Page, Panel, PanelLink, t } from "#platform/public/ui.ts";
import { PAGES } from "../pages.ts";
import type { Room } from "./queries.ts";
import { Souvenirs } from "./souvenirs.tsx";
import { PartyTable } from "./table.tsx";

export function useDemoParty(enabled = true): UseQueryResult<Room | null> {
  return useQuery({
    queryKey: ["demo-party"],
    async queryFn() {
      const { party } = await call(api.GET("/api/parties/demo"));
      return party && { ...party, aheadMs: 0 };
    },
    enabled,
  });
}

export function DemoLink(): ReactNode {
  const { data: party } = useDemoParty();
  if (!party) return null;
  return (
    <Panel title={t("See how one went")}>
      <Text>
        {t(
          "{bots, plural, one {# bot} other {# bots}} played {rounds, plural, one {# round} other {# rounds}}.",
          { bots: party.playerCount, rounds: party.rounds.length },
        )}
      </Text>
      <PanelLink to={generatePath(PAGES.party, { id: party.id })}>{t("The demo party's results")}</PanelLink>
    </Panel>
  );
}

export function DemoResults({ party }: { party: Room }): ReactNode {
  return (
    <Page
      title={t("The demo party")}
      lead={party.rounds.map(({ title }) => t(title)).join(" · ")}
      width={560}
    >
      <Button component={Link} to={party.screenUrl} size="md">
        {t("Watch the podium on the big screen")}
      </Button>
      <Souvenirs party={party} />
      <PartyTable party={party} userId="" />
    </Page>
  );
}
