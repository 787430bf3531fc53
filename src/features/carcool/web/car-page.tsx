import { Button, Group, NativeSelect, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import {
  Empty,
  Found,
  formatDate,
  Halves,
  type ListAddress,
  OrderSelect,
  Pager,
  Panel,
  Rows,
  t,
  useListAddress,
} from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { mayActAs, onlyFor, Portrait } from "#site/public/ui.ts";
import type { CarDetails } from "../contract.ts";
import { fullName } from "../rules/names.ts";
import { NO_YEAR } from "../rules/tally.ts";
import { BodyChoice } from "./body-choice.tsx";
import { Row } from "./car-card.tsx";
import { CarTools } from "./car-tools.tsx";
import { CarcoolPage } from "./carcool-page.tsx";
import { MarksRadar, SpreadChart } from "./charts.tsx";
import { changePicks, comparePath, MOST_COMPARED, usePicks } from "./comparison.ts";
import { CarInsights } from "./looking/insights.tsx";
import { Gallery } from "./pictures.tsx";
import { carQuery } from "./queries.ts";
import { Totals } from "./scores.tsx";
import { AddToList } from "./talking/add-to-list.tsx";

const ORDERS = [
  { label: msg("Newest first"), by: "date", sort: "desc" },
  { label: msg("Highest score"), by: "score", sort: "desc" },
  { label: msg("Lowest score"), by: "score", sort: "asc" },
  { label: msg("By model year"), by: "year", sort: "desc" },
] as const;

function Ratings({
  car,
  address,
}: {
  car: CarDetails;
  address: ListAddress<"date" | "score" | "year">;
}): ReactNode {
  const years = car.years.map(({ year, count }) => ({
    value: String(year ?? NO_YEAR),
    label: `${year ?? t("No year")} (${count})`,
  }));
  const tools = car.ratingCount > 1 && (
    <Group gap="xs">
      <NativeSelect
        aria-label={t("Model year")}
        data={[{ value: "", label: t("All years") }, ...years]}
        value={address.read("year") ?? ""}
        onChange={({ target }) => address.change({ year: target.value })}
      />
      <OrderSelect address={address} />
    </Group>
  );
  return (
    <Panel
      title={t("{count, plural, one {# rating} other {# ratings}}", {
        count: (car.ofYear ?? car).ratingCount,
      })}
      aside={tools}
    >
      {car.ratings.total === 0 && (
        <Empty action={t("Show all years")} to={`/car/${car.id}`}>
          {t("Nobody has rated that model year.")}
        </Empty>
      )}
      <Rows>
        {car.ratings.items.map(
          ({ id, user, year, trim, title, description, totalScore, counted, dateCreated }) => (
            <Row
              key={id}
              to={`/rating/${id}`}
              picture={<Portrait user={user} size={44} />}
              title={title}
              score={totalScore}
            >
              <Text size="sm" lineClamp={2}>
                {description}
              </Text>
              <Text size="xs" c="dimmed">
                {[
                  user.username,
                  year && t("{year} model", { year }),
                  trim,
                  formatDate(dateCreated),
                  !counted && t("not in the average"),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </Text>
            </Row>
          ),
        )}
      </Rows>
      <Pager list={car.ratings} onChange={(page) => address.change({ page: String(page) })} />
    </Panel>
  );
}

/** Says which ratings the charts show, when that is one model year's. */
function scoped(title: string, { ofYear }: CarDetails): string {
  if (!ofYear) return title;
  return `${title}, ${ofYear.year === null ? t("without a year") : t("{year} model", { year: ofYear.year })}`;
}

function CarPage(): ReactNode {
  const { carId = "" } = useParams();
  const isModerator = mayActAs(useUser(), "moderator");
  const picks = usePicks();
  const address = useListAddress(ORDERS, 10);
  const year = address.read("year");
  const query = useQuery({
    ...carQuery(carId, { ...address.query, year: year ? Number(year) : undefined }),
    placeholderData: (before, asked) => (asked?.queryKey.includes(carId) ? before : undefined),
  });
  const actions = (car: CarDetails): ReactNode => (
    <Group gap="xs">
      <Button
        component={Link}
        to={`/newrating?${new URLSearchParams({ brand: car.brand, model: car.model })}`}
        size="md"
      >
        {t("Rate this car")}
      </Button>
      <Button
        component={Link}
        to={comparePath([...new Set([...picks, car.id])].slice(-MOST_COMPARED))}
        onClick={() => changePicks((ids) => [...ids, car.id])}
        size="md"
        variant="default"
      >
        {t("Compare it")}
      </Button>
      <AddToList carId={car.id} />
    </Group>
  );
  return (
    <Found query={query} action={t("See all cars")} to="/allcars">
      {(car) => (
        <CarcoolPage title={fullName(car)} aside={actions(car)}>
          <Halves>
            <Stack gap={20}>
              <Gallery car={car} photos={car.image} />
              {car.image.length === 0 && <BodyChoice car={car} hasRated={car.hasRated} />}
              <Panel title={scoped(t("Spread of scores"), car)}>
                <SpreadChart spread={(car.ofYear ?? car).spread} />
              </Panel>
            </Stack>
            <Panel title={scoped(t("Average"), car)}>
              <Totals scores={(car.ofYear ?? car).average} />
              <MarksRadar series={[{ name: t("Average"), scores: (car.ofYear ?? car).average }]} />
            </Panel>
          </Halves>
          <Ratings car={car} address={address} />
          <CarInsights carId={car.id} />
          {isModerator && <CarTools key={fullName(car)} car={car} />}
        </CarcoolPage>
      )}
    </Found>
  );
}

export default onlyFor("user", CarPage);
