import { NativeSelect, TextInput } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { type NavigateOptions, useSearchParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { t } from "../languages/current.ts";

export interface Order<By extends string> {
  label: string;
  by: By;
  sort: "asc" | "desc";
}

export const BY_DATE = [
  { label: msg("Newest first"), by: "date", sort: "desc" },
  { label: msg("Oldest first"), by: "date", sort: "asc" },
] as const;

export interface ListAddress<By extends string> {
  query: { page: number; size: number; by: By; sort: "asc" | "desc" };
  orders: readonly Order<By>[];
  /** Any other parameter of the address. */
  read(name: string): string | undefined;
  /** A change to anything but the page leads back to the first. */
  change(values: Record<string, string | undefined>, options?: NavigateOptions): void;
  turnTo(page: number): void;
}

function wholeUpTo(most: number, text: string | null): number | undefined {
  return /^[1-9]\d*$/.test(text ?? "") ? Math.min(most, Number(text)) : undefined;
}

/** The address itself, since the router hands on a change only once it is drawn, and a second may come sooner. */
function latestSearch(): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(window.location.search));
}

/** The page of one list among several, under its own name in the address, so that going back finds it again. */
export function usePageInAddress(name: string): [number, (page: number) => void] {
  const [search, setSearch] = useSearchParams();
  return [
    wholeUpTo(100_000, search.get(name)) ?? 1,
    (page) => setSearch({ ...latestSearch(), [name]: String(page) }, { replace: true }),
  ];
}

/** Keeps a list's page and order in the address, under the API's names. The first order is the default. */
export function useListAddress<const By extends string>(
  orders: readonly Order<By>[],
  size: number,
): ListAddress<By> {
  const [search, setSearch] = useSearchParams();
  const read = (name: string): string | undefined => search.get(name)?.trim() || undefined;
  const usual = orders.find(({ by }) => by.toLowerCase() === read("by")?.toLowerCase()) ?? must(orders[0]);
  const sort = (["asc", "desc"] as const).find((each) => each === read("sort")?.toLowerCase()) ?? usual.sort;

  function change(values: Record<string, string | undefined>, options?: NavigateOptions): void {
    const all = Object.entries({ ...latestSearch(), page: undefined, ...values });
    setSearch(
      all.flatMap(([name, value]): [string, string][] => (value ? [[name, value]] : [])),
      options,
    );
  }
  return {
    query: {
      page: wholeUpTo(100_000, search.get("page")) ?? 1,
      size: wholeUpTo(100, search.get("size")) ?? size,
      by: usual.by,
      sort,
    },
    orders,
    read,
    change,
    turnTo(page) {
      change({ page: String(page) });
      window.scrollTo(0, 0);
    },
  };
}

export function OrderSelect<By extends string>({ address }: { address: ListAddress<By> }): ReactNode {
  const { orders, query, change } = address;
  return (
    <NativeSelect
      aria-label={t("sorting|Order")}
      data={orders.map(({ label }) => ({ value: label, label: t(label) }))}
      value={orders.find(({ by, sort }) => by === query.by && sort === query.sort)?.label}
      onChange={({ target }) => {
        const { by, sort } = must(orders[target.selectedIndex]);
        change({ by, sort });
      }}
    />
  );
}

/** Text that is typed at once and reaches the address a moment later, and that follows the address back. */
export function useTyping(
  value: string,
  save: (value: string) => void,
): { value: string; onChange(text: string): void } {
  const [state, setState] = useState({ text: value, value });
  const later = useDebouncedCallback(save, 250);
  if (value !== state.value)
    setState({ value, text: later.isPending() || state.text.trim() === value ? state.text : value });
  return {
    value: state.text,
    onChange(text) {
      setState({ text, value });
      later(text.trim());
    },
  };
}

/** Edits the address's `q`. */
export function SearchField({
  address,
  label,
}: {
  address: Pick<ListAddress<string>, "read" | "change">;
  label: string;
}): ReactNode {
  const { value, onChange } = useTyping(address.read("q") ?? "", (q) =>
    address.change({ q }, { replace: true }),
  );
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={100}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
