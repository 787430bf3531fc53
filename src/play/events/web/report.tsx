import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { Loaded } from "#platform/public/ui.ts";
import { ReportPanels } from "../../matches/web/report.tsx";
import type { EventView } from "../contract.ts";

/** It is costly, so it is not read again with each result. */
export function EventReport({ event: { id, final } }: { event: EventView }): ReactNode {
  const query = useQuery({
    queryKey: ["event-report", id, final],
    queryFn: () => call(api.GET("/api/events/{id}/report", { params: { path: { id } } })),
  });
  return (
    <Loaded query={query}>
      {(report) => <ReportPanels report={report} csv={`/api/events/${id}/report.csv`} />}
    </Loaded>
  );
}
