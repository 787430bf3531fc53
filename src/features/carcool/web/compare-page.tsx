import { Button, Text } from "@mantine/core";
import { useQueries } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { Cards, Empty, Halves, Loading, onlyFor, Panel, Problem } from "#platform/public/ui.ts";
import { fullName } from "../rules/names.ts";
import { CarCard } from "./car-card.tsx";
import { CarSearch } from "./car-search.tsx";
import { CarcoolPage } from "./carcool-page.tsx";
import { MarksRadar } from "./charts.tsx";
import { MOST_COMPARED, usePicks } from "./comparison.ts";
import { carQuery } from "./queries.ts";
import { MarksTable } from "./scores.tsx";

function ComparePage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const [picks, setPicks] = usePicks();
  const ids = [...new Set(search.get("cars")?.split(",").filter(Boolean) ?? picks)].slice(0, MOST_COMPARED);
  const queries = useQueries({ queries: ids.map((id) => carQuery(id, { size: 1 })) });
  const cars = queries.flatMap(({ data }) => data ?? []);
  const kept = ids.filter((_, at) => !queries[at]?.error);
  const series = cars.map((car) => ({ name: fullName(car), scores: car.average }));

  function show(next: string[]): void {
    setPicks(next);
    setSearch({ cars: next.join(",") }, { replace: true });
  }

  return (
    <CarcoolPage
      title="Compare"
      lead="Two to four cars on one chart."
      aside={
        kept.length < MOST_COMPARED ? (
          <CarSearch label="Add a car" except={ids} onPick={({ id }) => show([...kept, id])} />
        ) : (
          <Text c="dimmed">Remove one to add another.</Text>
        )
      }
    >
      <Problem error={queries.find(({ error }) => error)?.error ?? null} />
      {queries.some(({ isPending }) => isPending) && <Loading />}
      {ids.length === 0 && (
        <Empty action="Browse the cars" to="/allcars">
          Search for a car here, or tick some in the list.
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
              onClick={() => show(kept.filter((id) => id !== car.id))}
            >
              Remove
            </Button>
          </CarCard>
        ))}
      </Cards>
    </CarcoolPage>
  );
}

export default onlyFor("user", ComparePage);
