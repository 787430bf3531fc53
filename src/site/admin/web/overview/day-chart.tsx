import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import { msg } from "#kernel/messages.ts";
import { CHART_TEXT, CHART_TOOLTIP } from "#platform/public/client.ts";
import { currentLanguage, Figures, formatNumber, Panel, t } from "#platform/public/ui.ts";
import type { Overview } from "../../contract.ts";

const CHARTS = {
  players: { title: msg("Players by day"), name: msg("Players"), fill: "#2f7de1" },
  games: {
    title: msg("Games by day"),
    name: msg("Games finished"),
    fill: "var(--mantine-primary-color-filled)",
  },
};

function formatDay(day: unknown): string {
  return new Date(String(day)).toLocaleDateString(currentLanguage(), {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
}

interface DayChartProps {
  days: Overview["days"];
  of: keyof typeof CHARTS;
  /** Figures beside today's and the best day's. */
  more: Record<string, number>;
}

export function DayChart({ days, of, more }: DayChartProps): ReactNode {
  const { title, name, fill } = CHARTS[of];
  const counts = days.map((day) => day[of]);
  const most = Math.max(...counts);
  const figures = Object.entries({ [t("Today")]: counts.at(-1) ?? 0, [t("Best day")]: most, ...more });
  return (
    <Panel title={t(title)}>
      <Figures figures={Object.fromEntries(figures.map(([label, count]) => [label, formatNumber(count)]))} />
      {most === 0 ? (
        <Text c="dimmed">
          {t("Nobody has finished a game in the last 30 days. The chart begins with the first.")}
        </Text>
      ) : (
        <BarChart
          responsive
          width="100%"
          height={180}
          data={days}
          title={t("{chart}, for the last 30 days", { chart: t(title) })}
        >
          <CartesianGrid stroke="var(--line)" vertical={false} />
          <XAxis dataKey="day" tick={CHART_TEXT} tickFormatter={formatDay} minTickGap={32} />
          <YAxis width="auto" tick={CHART_TEXT} tickFormatter={formatNumber} allowDecimals={false} />
          <Tooltip {...CHART_TOOLTIP} labelFormatter={formatDay} cursor={{ fill: "var(--line)" }} />
          <Bar
            dataKey={of}
            name={t(name)}
            fill={fill}
            radius={[3, 3, 0, 0]}
            minPointSize={(count) => (count ? 3 : 0)}
            isAnimationActive={false}
          />
        </BarChart>
      )}
    </Panel>
  );
}
