import type { ReactNode } from "react";
import {
  Bar,
  BarChart,
  LabelList,
  PolarAngleAxis,
  PolarGrid,
  PolarRadiusAxis,
  Radar,
  RadarChart,
  XAxis,
} from "recharts";
import { t } from "#platform/public/ui.ts";
import { CATEGORIES, marksIn, TOP_MARK, WORDS } from "../rules/marks.ts";
import { BANDS } from "../rules/tally.ts";
import classes from "./carcool.module.css";
import type { Series } from "./scores.tsx";

/** Each has its own dashes too, for those who cannot tell the colours apart. */
const PENS = [
  { stroke: "#ec5e04", strokeDasharray: "none" },
  { stroke: "#4a7df0", strokeDasharray: "9 4" },
  { stroke: "#14a06a", strokeDasharray: "2 4" },
  { stroke: "#c257d6", strokeDasharray: "12 4 2 4" },
];
const TEXT = { fill: "var(--mantine-color-text)", fontSize: 13, fontWeight: 700 };

export function MarksRadar({ series }: { series: Series[] }): ReactNode {
  const only = series.length === 1 && series[0];
  const data = CATEGORIES.map((key) => ({
    label: only ? `${t(WORDS[key].label)} ${marksIn(only.scores)[key]}` : t(WORDS[key].label),
    marks: series.map(({ scores }) => marksIn(scores)[key]),
  }));
  return (
    <figure className={classes.chart}>
      <div
        role="img"
        aria-label={t("A radar chart of the ten marks: {list}", {
          list: (only ? data.map(({ label }) => label) : series.map(({ name }) => name)).join(", "),
        })}
      >
        <RadarChart
          responsive
          width="100%"
          height="100%"
          data={data}
          outerRadius={only ? "58%" : "66%"}
          accessibilityLayer={false}
        >
          <PolarGrid stroke="var(--backdrop)" />
          <PolarAngleAxis dataKey="label" tick={TEXT} />
          <PolarRadiusAxis domain={[0, TOP_MARK]} tickCount={6} tick={false} axisLine={false} />
          {series.map(({ name }, at) => (
            <Radar
              key={name}
              dataKey={`marks.${at}`}
              {...PENS[at]}
              fill={PENS[at]?.stroke}
              fillOpacity={0.35 / series.length}
              strokeWidth={3}
              isAnimationActive={false}
            />
          ))}
        </RadarChart>
      </div>
      {series.length > 1 && (
        <figcaption>
          {series.map(({ name }, at) => (
            <span key={name}>
              <svg aria-hidden="true" width={34} height={10}>
                <path d="M0 5h30" {...PENS[at]} strokeWidth={4} />
              </svg>
              {name}
            </span>
          ))}
        </figcaption>
      )}
    </figure>
  );
}

export function SpreadChart({ spread }: { spread: number[] }): ReactNode {
  const data = spread.map((count, band) => ({ band: `${band * BANDS}+`, count: count || undefined }));
  const words = data.flatMap(({ band, count }) => (count ? t("{count} at {band}", { count, band }) : []));
  return (
    <div role="img" aria-label={t("The spread of scores: {list}", { list: words.join(", ") })}>
      <BarChart
        responsive
        width="100%"
        height={130}
        data={data}
        margin={{ top: 20 }}
        accessibilityLayer={false}
      >
        <XAxis
          dataKey="band"
          interval={0}
          tick={{ ...TEXT, fontSize: 11 }}
          tickLine={false}
          stroke="var(--backdrop)"
        />
        <Bar dataKey="count" fill="#ec5e04" radius={[5, 5, 0, 0]} isAnimationActive={false}>
          <LabelList position="top" {...TEXT} />
        </Bar>
      </BarChart>
    </div>
  );
}
