import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { sum } from "#kernel/numbers.ts";
import { api, call } from "#platform/public/client.ts";
import { formatMoney, t } from "#platform/public/ui.ts";
import { useSeenShows } from "#site/public/client.ts";
import type { DriverView } from "../../contract.ts";
import { levelOf, respectFor } from "../../rules/driver.ts";

function withoutUnseen(driver: DriverView, seen: readonly string[]): DriverView {
  const onShow = driver.onShow.filter(({ raceId }) => !seen.includes(raceId));
  const respect = driver.respect - sum(onShow.map((show) => show.respect));
  const money = Math.max(0, driver.money - sum(onShow.map(({ prize }) => prize)));
  const level = levelOf(respect);
  return { ...driver, onShow, money, respect, level, nextLevelAt: respectFor(level + 1) };
}

/** The driver, without the winnings of a race that they have yet to see. */
export function useDriver(): UseQueryResult<DriverView> {
  const { seen } = useSeenShows();
  return useQuery({
    queryKey: ["racer", "driver"],
    queryFn: () => call(api.GET("/api/racer/driver")),
    select: (driver) => withoutUnseen(driver, seen),
    staleTime: 2000,
  });
}

export function whyTooDear(driver: DriverView | undefined, cost: number): string | false {
  return (
    driver !== undefined &&
    driver.money < cost &&
    t("You are {money} short.", { money: formatMoney(cost - driver.money) })
  );
}

export function whyBusy(driver: DriverView | undefined): string | false {
  if (driver?.job) return t("You are at work.");
  if (driver?.waitingIn?.isRunning) return t("You are in a race.");
  return Boolean(driver?.waitingIn) && t("You are waiting in a race.");
}
