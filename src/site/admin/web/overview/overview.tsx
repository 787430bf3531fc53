import { Alert, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { sum } from "#kernel/numbers.ts";
import { api, call } from "#platform/public/client.ts";
import { Halves, Loaded, t } from "#platform/public/ui.ts";
import { Backups } from "./backups.tsx";
import { Checklist } from "./checklist.tsx";
import { DayChart } from "./day-chart.tsx";
import { Storage } from "./storage.tsx";
import { TimeZoneOffer, ZONE_NOTICE } from "./time-zone.tsx";

export default function Overview(): ReactNode {
  const query = useQuery({
    queryKey: ["admin", "overview"],
    queryFn: () => call(api.GET("/api/admin/overview")),
    refetchInterval: ({ state }) => (state.data?.backups.schedule?.isRunning ? 3000 : 60_000),
  });
  return (
    <Loaded query={query}>
      {({ attention, checklist, days, members, storage, backups }) => (
        <>
          <TimeZoneOffer isDoubted={attention.some(({ code }) => code === ZONE_NOTICE)} />
          {attention
            .filter(({ code }) => code !== ZONE_NOTICE)
            .map(({ code, title, text }) => (
              <Alert key={code} color="red" title={title}>
                <Text style={{ overflowWrap: "anywhere" }}>{text}</Text>
              </Alert>
            ))}
          <Checklist done={checklist} />
          <Halves>
            <DayChart days={days} of="players" more={{ [t("Members")]: members }} />
            <DayChart
              days={days}
              of="games"
              more={{ [t("In 30 days")]: sum(days.map(({ games }) => games)) }}
            />
          </Halves>
          <Halves>
            <Backups backups={backups} />
            <Storage storage={storage} schedule={backups.schedule} />
          </Halves>
        </>
      )}
    </Loaded>
  );
}
