import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { formatNumber, formatSeconds, Trans, t } from "#platform/public/ui.ts";
import type { Summary } from "../../../rules/survival/summary.ts";
import { SECOND } from "../../../rules/survival/tuning.ts";
import classes from "./report.module.css";

const STRIPS = [
  { key: "health", name: msg("Health"), colour: "#17a673" },
  { key: "level", name: msg("Level"), colour: "#e0a100" },
  { key: "monsters", name: msg("Monsters"), colour: "#9a6bf0" },
] as const;

/** One strip for each figure, over the same time. */
export function Chart({ summary }: { summary: Summary }): ReactNode {
  const { ticks, level } = summary;
  const last = summary.samples.at(-1);
  if (!last) return <p>{t("This run was too short for a chart.")}</p>;
  // A run that is left has no sample of its end.
  const samples = [...summary.samples, { ...last, tick: ticks, level }];
  return (
    <div className={classes.chart}>
      {STRIPS.map(({ key, name, colour }) => {
        const values = samples.map((sample) => sample[key]);
        const most = Math.max(1, ...values);
        const line = samples
          .map((each) => `${(each.tick / ticks) * 100},${100 - (Math.max(0, each[key]) / most) * 95}`)
          .join(" ");
        return (
          <div key={key}>
            <span>
              <Trans
                id="<b>{name}</b> up to {most}"
                values={{ name: t(name), most: formatNumber(most) }}
                components={{ b: <b /> }}
              />
            </span>
            <svg
              role="img"
              aria-label={t("{name} went from {first} to {last}", {
                name: t(name),
                first: values[0],
                last: values.at(-1),
              })}
              viewBox="0 0 100 100"
              preserveAspectRatio="none"
            >
              <polygon points={`0,100 ${line} 100,100`} fill={colour} opacity={0.25} />
              <polyline
                points={line}
                fill="none"
                stroke={colour}
                strokeWidth={2.5}
                vectorEffect="non-scaling-stroke"
              />
            </svg>
          </div>
        );
      })}
      <p>
        {[0, 0.5, 1].map((share) => (
          <span key={share}>{formatSeconds(Math.floor((ticks * share) / SECOND))}</span>
        ))}
      </p>
    </div>
  );
}
