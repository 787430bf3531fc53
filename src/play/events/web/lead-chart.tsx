import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { CartesianGrid, Legend, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import { sum } from "#kernel/numbers.ts";
import { CHART_TEXT, CHART_TOOLTIP } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import type { SeasonStanding, SeasonView } from "../contract.ts";
import { pointsFor } from "../rules/season.ts";

/** Each has its own dashes too, for those who cannot tell the colours apart. */
const LINES = [
  { stroke: "#ec5e04" },
  { stroke: "#2f7de1", strokeDasharray: "10 4" },
  { stroke: "#17a673", strokeDasharray: "3 4" },
  { stroke: "#9a6bf0", strokeDasharray: "14 4 3 4" },
  { stroke: "#d64c94", strokeDasharray: "6 8" },
];

/** Recharts' own legend names its icons in English. */
function Names({ rows }: { rows: SeasonStanding[] }): ReactNode {
  return (
    <Group justify="center" gap="4px 16px">
      {rows.slice(0, LINES.length).map(({ user }, at) => (
        <span key={user.id}>
          <svg aria-hidden="true" width={28} height={10}>
            <path d="M0 5h28" strokeWidth={3} {...LINES[at]} />
          </svg>{" "}
          {user.username}
        </span>
      ))}
    </Group>
  );
}

/** The leaders' points after each event that is final. */
export default function LeadChart({
  season,
  rows,
}: {
  season: SeasonView;
  rows: SeasonStanding[];
}): ReactNode {
  const played = season.events.flatMap(({ final }, at) => (final ? at + 1 : []));
  const data = [0, ...played].map((count) => ({ count, name: count === 0 ? t("Start") : String(count) }));
  return (
    <LineChart
      responsive
      width="100%"
      height={300}
      data={data}
      margin={{ top: 8, right: 12 }}
      title={t("The leaders' points after each event")}
    >
      <CartesianGrid stroke="var(--line)" vertical={false} />
      <XAxis dataKey="name" tick={CHART_TEXT} />
      <YAxis width={36} tick={CHART_TEXT} allowDecimals={false} />
      <Tooltip
        labelFormatter={(name) => season.events[Number(name) - 1]?.title ?? name}
        itemSorter={({ value }) => -Number(value)}
        {...CHART_TOOLTIP}
      />
      <Legend content={<Names rows={rows} />} />
      {rows.slice(0, LINES.length).map(({ user, places }, at) => (
        <Line
          key={user.id}
          name={user.username}
          dataKey={({ count }) => sum(places.slice(0, count).map(pointsFor))}
          strokeWidth={3}
          dot={false}
          isAnimationActive={false}
          {...LINES[at]}
        />
      ))}
    </LineChart>
  );
}
