import { SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { GroupSelect } from "#site/public/ui.ts";
import type { Period } from "../contract.ts";

const PERIODS: { value: Period; label: string }[] = [
  { value: "all", label: "All time" },
  { value: "month", label: "This month" },
  { value: "week", label: "This week" },
  { value: "day", label: "Today" },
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
  const data = PERIODS.map((each) =>
    isDated && each.value !== "all"
      ? { ...each, label: each.value.replace(/^./, (first) => first.toUpperCase()) }
      : each,
  );
  return (
    <SegmentedControl aria-label="Period" color="navy" data={data} value={usePeriod()} onChange={choose} />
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
      aria-label="Group"
      withMemberships
      value={groupId}
      onChange={(chosen) => setSearch({ ...kept, ...(chosen && { groupId: chosen }) }, { replace: true })}
    />
  );
}
