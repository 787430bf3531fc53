import { Button, Group } from "@mantine/core";
import { useMediaQuery } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { Panel, t } from "#platform/public/ui.ts";
import { CATEGORIES, WORDS } from "../../rules/marks.ts";
import { PRESETS, TOP_WEIGHT } from "../../rules/table.ts";
import shared from "../carcool.module.css";
import classes from "./table.module.css";

export function Weights({ value, onChange }: { value: string; onChange(weights: string): void }): ReactNode {
  const isRoomy = useMediaQuery("(min-width: 760px) and (min-height: 600px)", false, {
    getInitialValueInEffect: false,
  });
  const [isOpen, setOpen] = useState(isRoomy);
  const toggle = (
    <Button
      variant="subtle"
      size="xs"
      c="var(--heading)"
      aria-expanded={isOpen}
      onClick={() => setOpen(!isOpen)}
    >
      {isOpen ? t("Hide the sliders") : t("Show the sliders")}
    </Button>
  );
  return (
    <Panel title={t("My weights")} aside={toggle}>
      <Group gap={6} role="group" aria-label={t("Presets")}>
        {Object.entries(PRESETS).map(([name, weights]) => (
          <Button
            key={name}
            size="xs"
            radius="xl"
            variant={weights === value ? "filled" : "default"}
            aria-pressed={weights === value}
            onClick={() => onChange(weights)}
          >
            {t(name)}
          </Button>
        ))}
      </Group>
      {isOpen && (
        <div className={classes.weights}>
          {CATEGORIES.map((category, at) => (
            <label key={category}>
              {t(WORDS[category].label)}
              <b aria-hidden="true">{value[at] === "0" ? t("off") : `×${value[at]}`}</b>
              <input
                type="range"
                className={shared.slider}
                max={TOP_WEIGHT}
                value={value[at]}
                onChange={({ target }) => onChange([...value].with(at, target.value).join(""))}
              />
            </label>
          ))}
        </div>
      )}
    </Panel>
  );
}
