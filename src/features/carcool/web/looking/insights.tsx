import { Badge, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { Halves, Loaded, Panel, Rows, t } from "#platform/public/ui.ts";
import type { Insights } from "../../looking-contract.ts";
import { WORDS } from "../../rules/marks.ts";
import { fullName } from "../../rules/names.ts";
import { Row } from "../car-card.tsx";
import { CarPhoto } from "../pictures.tsx";
import classes from "./looking.module.css";

/** In marks. Below it, raters count as agreeing. */
const DISPUTED = 1;
const DOT = { least: 7, most: 18 };

function Votes({ split: { category, votes, deviation } }: { split: Insights["splits"][number] }): ReactNode {
  const given = votes.flatMap((count, mark) => (count > 0 ? { mark, count } : []));
  const [low = 0, high = 0] = [given[0]?.mark, given.at(-1)?.mark];
  const most = Math.max(2, ...votes);
  return (
    <li data-strong={deviation >= DISPUTED}>
      {t(WORDS[category].label)}
      <div
        className={classes.scale}
        role="img"
        aria-label={given.map(({ mark, count }) => t("{count} gave {mark}", { count, mark })).join(", ")}
      >
        <span style={{ left: `${low * 10}%`, width: `${(high - low) * 10}%` }} />
        {given.map(({ mark, count }) => (
          <i
            key={mark}
            style={{ left: `${mark * 10}%`, width: DOT.least + ((DOT.most - DOT.least) * count) / most }}
          />
        ))}
      </div>
      <b>{low === high ? low : `${low}–${high}`}</b>
    </li>
  );
}

function Disagreement({ splits, trims }: Insights): ReactNode {
  const [first] = splits;
  if (!first) return <Text c="dimmed">{t("It takes two to disagree, and this car has one rating.")}</Text>;
  return (
    <>
      <Text>
        {first.deviation >= DISPUTED
          ? t("{category} divides them most.", { category: t(WORDS[first.category].label) })
          : t("They agree on nearly everything.")}{" "}
        {t("A larger dot is more raters.")}
      </Text>
      <ul className={classes.scales}>
        {splits.map((split) => (
          <Votes key={split.category} split={split} />
        ))}
      </ul>
      {trims.length > 0 && (
        <Group gap="xs">
          <Text size="sm">{t("By trim:")}</Text>
          {trims.map(({ trim, ratingCount, totalScore }) => (
            <Badge key={trim} variant="default" size="lg" tt="none">
              {trim ?? t("No trim")}: {totalScore} (
              {t("{count, plural, one {# rating} other {# ratings}}", { count: ratingCount })})
            </Badge>
          ))}
        </Group>
      )}
    </>
  );
}

export function CarInsights({ carId }: { carId: string }): ReactNode {
  const query = useQuery({
    queryKey: ["carcool", "insights", carId],
    queryFn: () => call(api.GET("/api/onecar/{id}/insights", { params: { path: { id: carId } } })),
  });
  return (
    <Loaded query={query}>
      {(insights) => (
        <Halves>
          <Panel title={t("Where raters disagree")}>
            <Disagreement {...insights} />
          </Panel>
          <Panel title={t("Similar cars")}>
            {insights.similar.length === 0 && (
              <Text c="dimmed">{t("No other car has marks like these yet.")}</Text>
            )}
            <Rows>
              {insights.similar.map(({ car, distance }) => (
                <Row
                  key={car.id}
                  to={`/car/${car.id}`}
                  picture={<CarPhoto car={car} />}
                  title={fullName(car)}
                  score={car.average.totalScore}
                >
                  <Text size="sm" c="dimmed">
                    {distance === 0
                      ? t("The same marks")
                      : t("Marks about {distance, number} apart", { distance })}
                  </Text>
                </Row>
              ))}
            </Rows>
          </Panel>
        </Halves>
      )}
    </Loaded>
  );
}
