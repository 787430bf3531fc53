import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Panel, t } from "#platform/public/ui.ts";
import { type Category, type Marks, TOP_MARK, totalOf, WORDS } from "../../rules/marks.ts";
import classes from "../carcool.module.css";
import type { Change } from "./draft.ts";

interface SlidersProps {
  title: string;
  categories: readonly Category[];
  marks: Marks;
  change: Change;
}

export function Sliders({ title, categories, marks, change }: SlidersProps): ReactNode {
  const total = (
    <output className={classes.model} aria-label={t("{title} total", { title })}>
      {totalOf(marks, categories)} / {categories.length * TOP_MARK}
    </output>
  );
  return (
    <Panel title={title} aside={total}>
      {categories.map((key) => (
        <div key={key}>
          <Group justify="space-between" wrap="nowrap" align="end">
            <Text size="sm" c="dimmed">
              <Text span fw={800} size="md" c="var(--mantine-color-text)" mr={4}>
                {t(WORDS[key].label)}
              </Text>{" "}
              {t(WORDS[key].line)}
            </Text>
            <Text className={classes.model} flex="none" aria-hidden="true">
              {marks[key]}
            </Text>
          </Group>
          {/* The browser's own, which leaves a vertical swipe to scroll the page. */}
          <input
            type="range"
            className={classes.slider}
            max={TOP_MARK}
            aria-label={t(WORDS[key].label)}
            value={marks[key]}
            onChange={({ target }) =>
              change((draft) => ({ marks: { ...draft.marks, [key]: target.valueAsNumber } }))
            }
          />
        </div>
      ))}
    </Panel>
  );
}
