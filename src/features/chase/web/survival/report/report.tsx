import { Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Figures, formatNumber, formatSeconds, t } from "#platform/public/ui.ts";
import { EVOLVED } from "../../../rules/survival/arsenal.ts";
import type { Summary } from "../../../rules/survival/summary.ts";
import { SECOND } from "../../../rules/survival/tuning.ts";
import { PickIcon } from "../../horde/pictures.tsx";
import { Build } from "../build.tsx";
import { weaponName } from "../words.ts";
import { Chart } from "./chart.tsx";
import classes from "./report.module.css";

export function RunFigures({ summary: { score, ticks, level, kills } }: { summary: Summary }): ReactNode {
  return (
    <Figures
      figures={{
        [t("Score")]: formatNumber(score),
        [t("Time")]: formatSeconds(Math.floor(ticks / SECOND)),
        [t("Level")]: level,
        [t("Defeated")]: formatNumber(kills),
      }}
    />
  );
}

function Damage({ summary: { weapons, damage } }: { summary: Summary }): ReactNode {
  const rows = [
    ...weapons.map((each) => ({ ...each, name: weaponName(each), dealt: damage[each.id] ?? 0 })),
    ...(damage.dash ? [{ id: "dash" as const, level: 0, name: t("noun|Dash"), dealt: damage.dash }] : []),
    ...(damage.relics ? [{ id: "chest" as const, level: 0, name: t("Relics"), dealt: damage.relics }] : []),
  ].sort((a, b) => b.dealt - a.dealt);
  const most = rows[0]?.dealt || 1;
  return (
    <ul className={classes.damage} aria-label={t("Damage by weapon")}>
      {rows.map(({ id, level, name, dealt }) => (
        <li key={id}>
          <PickIcon id={id} evolved={level === EVOLVED} />
          <span>{name}</span>
          <b>{formatNumber(Math.round(dealt))}</b>
          <i style={{ width: `${(dealt / most) * 100}%` }} />
        </li>
      ))}
    </ul>
  );
}

/** The build, what each weapon did, and how the run went. */
export function Report({ summary }: { summary: Summary }): ReactNode {
  return (
    <div className={classes.report}>
      <div>
        <Title order={3} size="h4">
          {t("Build and damage")}
        </Title>
        <Build of={summary} />
        <Damage summary={summary} />
      </div>
      <div>
        <Title order={3} size="h4">
          {t("How it went")}
        </Title>
        <Chart summary={summary} />
      </div>
    </div>
  );
}
