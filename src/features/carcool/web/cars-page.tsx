import { Affix, Autocomplete, Button, Checkbox, Group, NativeSelect, Paper, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import {
  Cards,
  Empty,
  Loaded,
  OrderSelect,
  Pager,
  SearchField,
  t,
  useListAddress,
  useTyping,
} from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import { fullName, matching } from "../rules/names.ts";
import { CarCard } from "./car-card.tsx";
import classes from "./carcool.module.css";
import { CarcoolPage } from "./carcool-page.tsx";
import { changePicks, comparePath, MOST_COMPARED, usePicks } from "./comparison.ts";
import { useBrands, useCars } from "./queries.ts";

const ORDERS = [
  { label: msg("Top rated"), by: "top", sort: "desc" },
  { label: msg("Highest score"), by: "score", sort: "desc" },
  { label: msg("Lowest score"), by: "score", sort: "asc" },
  { label: msg("Best for weekends"), by: "weekend", sort: "desc" },
  { label: msg("Best for every day"), by: "daily", sort: "desc" },
  { label: msg("Most ratings"), by: "count", sort: "desc" },
  { label: msg("Latest rated"), by: "date", sort: "desc" },
  { label: msg("Name, A to Z"), by: "name", sort: "asc" },
] as const;
const LEAST_SCORES = [40, 50, 60, 70, 80, 90];

function Tray({ picks, clear }: { picks: string[]; clear(): void }): ReactNode {
  if (picks.length === 0) return null;
  return (
    <Affix position={{ bottom: 16, right: 16 }}>
      <Paper shadow="xl" withBorder p="xs" radius="lg" component="aside" aria-label={t("Comparison")}>
        <Group gap="xs">
          <Button component={Link} to={comparePath(picks)}>
            {t("Compare {count} of {most}", { count: picks.length, most: MOST_COMPARED })}
          </Button>
          <Button variant="default" onClick={clear}>
            {t("Clear")}
          </Button>
        </Group>
      </Paper>
    </Affix>
  );
}

function CarsPage(): ReactNode {
  const address = useListAddress(ORDERS, 24);
  const { read, change } = address;
  const picks = usePicks();
  const filters = {
    q: read("q"),
    brandStart: read("brand")?.slice(0, 80),
    minScore: Number(read("minScore")) || undefined,
  };
  const brands = useBrands();
  const cars = useCars({ ...address.query, ...filters });
  const brand = useTyping(filters.brandStart ?? "", (text) => change({ brand: text }, { replace: true }));
  const leastScores = [...new Set([...LEAST_SCORES, filters.minScore ?? []].flat())];
  const isFiltered = Object.values(filters).some(Boolean);

  return (
    <CarcoolPage title={t("Carcool")} lead={t("Real cars, rated out of 100 by the members of this site.")}>
      <search className={classes.filters}>
        <SearchField address={address} label={t("Search cars")} />
        <Autocomplete
          size="md"
          aria-label={t("Brand")}
          placeholder={t("Any brand")}
          data={matching(brands, brand.value)}
          filter={({ options }) => options}
          {...brand}
        />
        <NativeSelect
          aria-label={t("Least score")}
          data={[
            { value: "", label: t("Any score") },
            ...leastScores.map((score) => ({ value: String(score), label: t("{score} and up", { score }) })),
          ]}
          value={filters.minScore ?? ""}
          onChange={({ target }) => change({ minScore: target.value })}
        />
        <OrderSelect address={address} />
      </search>
      <Loaded query={cars}>
        {(list) => (
          <>
            <Text c="dimmed" role="status" mt={-8} mb={-8}>
              {t("{count, plural, one {# car} other {# cars}}", { count: list.total })}
              {address.query.by === "top" &&
                list.total > 1 &&
                `. ${t("A score counts for more when more members agree.")}`}
            </Text>
            {list.total === 0 && (
              <Empty action={t("Rate a car")} to="/newrating">
                {isFiltered
                  ? t("Nobody has rated a car like that yet.")
                  : t("Nobody has rated a car yet. Start with your own.")}
              </Empty>
            )}
            <Cards>
              {list.items.map((car) => {
                const others = picks.filter((id) => id !== car.id);
                return (
                  <CarCard key={car.id} car={car}>
                    <Checkbox
                      label={
                        others.length < MOST_COMPARED
                          ? t("Compare")
                          : t("{most} at most", { most: MOST_COMPARED })
                      }
                      disabled={others.length >= MOST_COMPARED}
                      aria-label={t("Compare the {car}", { car: fullName(car) })}
                      checked={picks.includes(car.id)}
                      onChange={({ target }) =>
                        changePicks((ids) =>
                          target.checked ? [...ids, car.id] : ids.filter((id) => id !== car.id),
                        )
                      }
                    />
                  </CarCard>
                );
              })}
            </Cards>
            <Pager list={list} onChange={address.turnTo} />
          </>
        )}
      </Loaded>
      <Tray picks={picks} clear={() => changePicks(() => [])} />
    </CarcoolPage>
  );
}

export default onlyFor("user", CarsPage);
