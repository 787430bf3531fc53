import { Anchor, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import { ActionButton, Panel, t } from "#platform/public/ui.ts";

export const ZONE_NOTICE = "site/time-zone";

async function choose(timeZone: string): Promise<void> {
  await call(api.PUT("/api/admin/site", { body: { timeZone } }));
  await refresh("site", "admin");
}

/** Offers this browser's zone, while no admin has chosen one and the clocks differ, or the server has its own doubt. */
export function TimeZoneOffer({ isDoubted }: { isDoubted: boolean }): ReactNode {
  const { data } = useQuery({ queryKey: ["site", "whole"], queryFn: () => call(api.GET("/api/site")) });
  const own = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const current = data?.timeZone ?? own;
  const change = useAction({ mutationFn: () => choose(own) });
  const keep = useAction({ mutationFn: () => choose(current) });
  if (!data || data.timeZoneSource === "admin" || data.timeZoneSource === "setting") return null;
  const now = new Date();
  const differs = now.toLocaleString("en", { timeZone: current }) !== now.toLocaleString("en");
  if (!differs && !isDoubted) return null;
  return (
    <Panel title={t("The site's day ends at midnight in {zone}", { zone: current })}>
      <Text>
        {t("Challenges, dailies and the day's boards begin again then.")}{" "}
        {differs && t("Your browser is in {zone}.", { zone: own })}
      </Text>
      <Group>
        {differs && <ActionButton action={change}>{t("Use {zone}", { zone: own })}</ActionButton>}
        <ActionButton action={keep} variant="default">
          {t("Keep {zone}", { zone: current })}
        </ActionButton>
        <Anchor component={Link} to="/admin/site">
          {t("Choose another")}
        </Anchor>
      </Group>
    </Panel>
  );
}
