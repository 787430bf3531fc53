import { Button, Group, NativeSelect, Text } from "@mantine/core";
import { type ReactNode, useMemo } from "react";
import { clamp } from "#kernel/numbers.ts";
import {
  Empty,
  type ListAddress,
  Loaded,
  SearchField,
  t,
  useListAddress,
  useTyping,
} from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import { PAGES } from "../../pages.ts";
import { sortedNames } from "../../rules/names.ts";
import {
  columnsFor,
  EVEN_WEIGHTS,
  orderOf,
  rank,
  TABLE_ORDERS,
  type TableChoice,
  type TableOrder,
  type TableRow,
  WEIGHTS,
} from "../../rules/table.ts";
import shared from "../carcool.module.css";
import { CarcoolPage } from "../carcool-page.tsx";
import { Grid } from "./grid.tsx";
import { useRows } from "./rows.ts";
import classes from "./table.module.css";
import { Weights } from "./weights.tsx";

const ORDERS = TABLE_ORDERS.map((by) => ({ label: by, by, sort: by === "name" ? "asc" : "desc" }) as const);
const LEAST = { scores: [40, 50, 60, 70, 80, 90], counts: [2, 3, 5, 10] };

type Address = ListAddress<TableOrder>;

function choiceIn({ read }: Address): TableChoice {
  const number = (name: string, most: number): number | undefined =>
    clamp(Math.floor(Number(read(name))), 0, most) || undefined;
  return {
    q: read("q")?.slice(0, 100),
    brand: read("brand")?.slice(0, 80),
    minScore: number("minScore", 100),
    minCount: number("minCount", 1_000_000),
    weights: read("weights")?.match(WEIGHTS)?.[0],
    by: TABLE_ORDERS.find((by) => by === read("by")),
    sort: (["asc", "desc"] as const).find((sort) => sort === read("sort")),
  };
}

function Filters({
  rows,
  address,
  choice,
}: {
  rows: TableRow[];
  address: Address;
  choice: TableChoice;
}): ReactNode {
  const brands = useMemo(() => sortedNames([...new Set(rows.map(({ brand }) => brand))]), [rows]);
  function select(
    name: "brand" | "minScore" | "minCount",
    label: string,
    any: string,
    values: (string | number)[],
    show: (value: string | number) => string = String,
  ): ReactNode {
    const offered = [...new Set([...values, choice[name] ?? []].flat())];
    return (
      <NativeSelect
        aria-label={label}
        data={[
          { value: "", label: any },
          ...offered.map((value) => ({ value: String(value), label: show(value) })),
        ]}
        value={choice[name] ?? ""}
        onChange={({ target }) => address.change({ [name]: target.value })}
      />
    );
  }
  return (
    <search className={shared.filters}>
      <SearchField address={address} label={t("Search cars")} />
      {select("brand", t("Brand"), t("Any brand"), brands)}
      {select("minScore", t("Least total"), t("Any total"), LEAST.scores, (score) =>
        t("{score} and up", { score }),
      )}
      {select("minCount", t("Least ratings"), t("Any ratings"), LEAST.counts, (count) =>
        t("{count} ratings or more", { count }),
      )}
    </search>
  );
}

function Table({ rows }: { rows: TableRow[] }): ReactNode {
  const address = useListAddress(ORDERS, rows.length);
  const stated = choiceIn(address);
  const weights = useTyping(stated.weights ?? EVEN_WEIGHTS, (digits) =>
    address.change(
      { weights: digits === EVEN_WEIGHTS ? undefined : digits, by: undefined, sort: undefined },
      { replace: true },
    ),
  );
  // While a slider moves, the table follows it at once, and the address a moment later.
  const isSliding = weights.value !== (stated.weights ?? EVEN_WEIGHTS);
  const choice = isSliding ? { ...stated, weights: weights.value, by: undefined, sort: undefined } : stated;
  const view = String(
    new URLSearchParams(
      Object.entries(choice).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
    ),
  );
  const ranked = rank(rows, choice);
  return (
    <>
      <Weights {...weights} />
      <Filters rows={rows} address={address} choice={choice} />
      <Group justify="space-between" my={-8}>
        <Text c="dimmed" role="status">
          {t("{count, plural, one {# car} other {# cars}}", { count: ranked.length })}
        </Text>
        <span className={classes.legend} aria-hidden="true">
          {t("Low")} <i /> {t("High")}
        </span>
        <Button component="a" href={`/api/cars/table.csv?${view}`} download variant="default" size="xs">
          {t("Download CSV")}
        </Button>
      </Group>
      {ranked.length === 0 ? (
        <Empty action={t("Show every car")} to={PAGES.table}>
          {t("No car fits these filters.")}
        </Empty>
      ) : (
        <Grid
          rows={ranked}
          columns={columnsFor(choice.weights)}
          order={orderOf(choice)}
          view={view}
          onSort={(order) => address.change(order, { replace: true })}
        />
      )}
    </>
  );
}

function TablePage(): ReactNode {
  return (
    <CarcoolPage
      title={t("The table")}
      lead={t("Every car and every mark. Sort by a column, or say what matters to you.")}
    >
      <Loaded query={useRows()}>
        {(rows) =>
          rows.length > 0 ? (
            <Table rows={rows} />
          ) : (
            <Empty action={t("Rate a car")} to={PAGES.newRating}>
              {t("Nobody has rated a car yet. Start with your own.")}
            </Empty>
          )
        }
      </Loaded>
    </CarcoolPage>
  );
}

export default onlyFor("user", TablePage);
