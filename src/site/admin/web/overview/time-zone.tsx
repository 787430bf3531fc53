import { Anchor, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import { ActionButton, Panel } from "#platform/public/ui.ts";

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
    <Panel title={`The site's day ends at midnight in ${current}`}>
      <Text>
        Challenges, dailies and the day's boards begin again then.{differs && ` Your browser is in ${own}.`}
      </Text>
      <Group>
        {differs && <ActionButton action={change}>Use {own}</ActionButton>}
        <ActionButton action={keep} variant="default">
          Keep {current}
        </ActionButton>
        <Anchor component={Link} to="/admin/site">
          Choose another
        </Anchor>
      </Group>
    </Panel>
  );
}
