import { Progress, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Figures, formatList, formatMoney, formatNumber, t } from "#platform/public/ui.ts";
import type { DriverView } from "../../contract.ts";
import { respectFor } from "../../rules/driver.ts";
import { LOWEST_LEVELS, useShop } from "../cars/shop.tsx";
import { useRaceForm } from "../queries.ts";
import { useDriver } from "./use-driver.ts";

const NAMED = 5;

/** The cars and maps that a level opens, as words. */
export function useUnlocks(level: number | undefined): string {
  const cars = useShop(LOWEST_LEVELS).data?.items ?? [];
  const maps = useRaceForm().data?.maps ?? [];
  const names = [
    ...cars.flatMap(({ model, levelRequired }) =>
      levelRequired === level ? t("the {model}", { model }) : [],
    ),
    ...maps.flatMap(({ name, levelRequired }) => (levelRequired === level ? name : [])),
  ];
  return formatList(names.length > NAMED ? [...names.slice(0, NAMED - 1), t("list|more")] : names);
}

export function NextUnlock(): ReactNode {
  const driver = useDriver().data;
  const unlocks = useUnlocks(driver && driver.level + 1);
  if (!driver) return null;
  const values = { respect: driver.nextLevelAt - driver.respect, level: driver.level + 1, unlocks };
  return unlocks
    ? t("{respect, number} more respect to level {level}, which unlocks {unlocks}.", values)
    : t("{respect, number} more respect to level {level}.", values);
}

export function LevelBar({ driver }: { driver: DriverView }): ReactNode {
  const from = respectFor(driver.level);
  return (
    <Stack gap={6}>
      <Progress
        size="lg"
        aria-label={t("Progress to the next level")}
        value={Math.floor(((driver.respect - from) / (driver.nextLevelAt - from)) * 100)}
      />
      <Text size="sm" c="dimmed">
        <NextUnlock />
      </Text>
    </Stack>
  );
}

function describeRank({ respect, rank, onShow }: DriverView): string {
  // The rank already counts a race that the driver has yet to see.
  if (onShow.length > 0) return t("rank|Racing");
  if (respect === 0) return t("rank|None");
  return formatNumber(rank);
}

export function DriverFigures({ driver }: { driver: DriverView }): ReactNode {
  const { level, respect, money } = driver;

  return (
    <>
      <Figures
        figures={{
          [t("Level")]: level,
          [t("Respect")]: formatNumber(respect),
          [t("Money")]: formatMoney(money),
          [t("Rank")]: describeRank(driver),
        }}
      />
      <LevelBar driver={driver} />
    </>
  );
}
