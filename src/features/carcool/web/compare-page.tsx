import { Button, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { Cards, Empty, Halves, Loading, Panel, Problem, t } from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import { fullName } from "../rules/names.ts";
import { CarCard } from "./car-card.tsx";
import { CarSearch } from "./car-search.tsx";
import { CarcoolPage } from "./carcool-page.tsx";
import { MarksRadar } from "./charts.tsx";
import { changePicks, MOST_COMPARED, useComparedCars, usePicks } from "./comparison.ts";
import { MarksTable } from "./marks-table.tsx";

function idsIn(search: URLSearchParams, picks: string[]): string[] {
  return [...new Set(search.get("cars")?.split(",").filter(Boolean) ?? picks)].slice(0, MOST_COMPARED);
}

function ComparePage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const ids = idsIn(search, usePicks());
  const { queries, standing } = useComparedCars(ids);
  const kept = [...new Set(ids.flatMap(standing))];
  const cars = kept.flatMap((id) => queries.find(({ data }) => data?.id === id)?.data ?? []);
  const series = cars.map((car) => ({ name: fullName(car), scores: car.average }));

  function show(change: (shown: string[]) => string[]): void {
    // The address itself, since the last change may not have been drawn yet.
    const next = changePicks((picks) =>
      change(idsIn(new URLSearchParams(location.search), picks).flatMap(standing)),
    );
    setSearch({ cars: next.join(",") }, { replace: true });
  }

  return (
    <CarcoolPage
      title={t("Compare")}
      lead={t("Two to four cars on one chart.")}
      aside={
        kept.length < MOST_COMPARED ? (
          <CarSearch
            label={t("Add a car")}
            except={kept}
            onPick={({ id }) => show((shown) => [...shown, id])}
          />
        ) : (
          <Text c="dimmed">{t("Remove one to add another.")}</Text>
        )
      }
    >
      <Problem error={queries.find(({ error }) => error)?.error ?? null} />
      {queries.some(({ isPending }) => isPending) && <Loading />}
      {ids.length === 0 && (
        <Empty action={t("Browse the cars")} to="/allcars">
          {t("Search for a car here, or tick some in the list.")}
        </Empty>
      )}
      {cars.length > 0 && (
        <Halves>
          <Panel>
            <MarksRadar series={series} />
          </Panel>
          <Panel>
            <MarksTable series={series} />
          </Panel>
        </Halves>
      )}
      <Cards>
        {cars.map((car) => (
          <CarCard key={car.id} car={car}>
            <Button
              variant="default"
              size="compact-sm"
              onClick={() => show((shown) => shown.filter((id) => id !== car.id))}
            >
              {t("Remove")}
            </Button>
          </CarCard>
        ))}
      </Cards>
    </CarcoolPage>
  );
}

export default onlyFor("user", ComparePage);
