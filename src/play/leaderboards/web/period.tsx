import { SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { t } from "#platform/public/ui.ts";
import { GroupSelect } from "#site/public/ui.ts";
import type { Period } from "../contract.ts";

/** `dated` is its name beside a date. */
const PERIODS: { value: Period; label: string; dated: string }[] = [
  { value: "all", label: msg("All time"), dated: msg("All time") },
  { value: "month", label: msg("This month"), dated: msg("Month") },
  { value: "week", label: msg("This week"), dated: msg("Week") },
  { value: "day", label: msg("Today"), dated: msg("Day") },
];

/** The one that the page's address names. */
export function usePeriod(): Period {
  const named = useSearchParams()[0].get("period");
  return PERIODS.find(({ value }) => value === named)?.value ?? "all";
}

/** With `isDated`, a date beside it says which month, week or day. */
export function PeriodSwitch({ isDated = false }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const { page: _page, ...kept } = Object.fromEntries(search);
  const choose = (period: string): void => setSearch({ ...kept, period }, { replace: true });
  const data = PERIODS.map(({ value, label, dated }) => ({ value, label: t(isDated ? dated : label) }));
  return (
    <SegmentedControl
      aria-label={t("Period")}
      color="navy"
      data={data}
      value={usePeriod()}
      onChange={choose}
    />
  );
}

/** The one that the page's address names. */
export function useGroupId(): string | undefined {
  return useSearchParams()[0].get("groupId") || undefined;
}

export function GroupSwitch(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const { page: _page, groupId, ...kept } = Object.fromEntries(search);
  return (
    <GroupSelect
      aria-label={t("Group")}
      withMemberships
      value={groupId}
      onChange={(chosen) => setSearch({ ...kept, ...(chosen && { groupId: chosen }) }, { replace: true })}
    />
  );
}
