import { Progress, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Figures, formatMoney, formatNumber } from "#platform/public/ui.ts";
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
    ...cars.flatMap(({ model, levelRequired }) => (levelRequired === level ? `the ${model}` : [])),
    ...maps.flatMap(({ name, levelRequired }) => (levelRequired === level ? name : [])),
  ];
  return new Intl.ListFormat("en-GB").format(
    names.length > NAMED ? [...names.slice(0, NAMED - 1), "more"] : names,
  );
}

export function NextUnlock(): ReactNode {
  const driver = useDriver().data;
  const unlocks = useUnlocks(driver && driver.level + 1);
  if (!driver) return null;
  return `${formatNumber(driver.nextLevelAt - driver.respect)} more respect to level ${driver.level + 1}${unlocks && `, which unlocks ${unlocks}`}.`;
}

export function LevelBar({ driver }: { driver: DriverView }): ReactNode {
  const from = respectFor(driver.level);
  return (
    <Stack gap={6}>
      <Progress
        size="lg"
        aria-label="Progress to the next level"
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
  if (onShow.length > 0) return "Racing";
  if (respect === 0) return "None";
  return formatNumber(rank);
}

export function DriverFigures({ driver }: { driver: DriverView }): ReactNode {
  const { level, respect, money } = driver;
  const Rank = describeRank(driver);
  return (
    <>
      <Figures figures={{ Level: level, Respect: formatNumber(respect), Money: formatMoney(money), Rank }} />
      <LevelBar driver={driver} />
    </>
  );
}
