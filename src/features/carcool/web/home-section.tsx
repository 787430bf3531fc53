import { Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { Empty, Loaded, Panel, PanelLink, plural, Rows } from "#platform/public/ui.ts";
import { fullName } from "../rules/names.ts";
import { Row } from "./car-card.tsx";
import { CarPhoto } from "./pictures.tsx";

const SHOWN = 5;

export default function HomeSection(): ReactNode {
  const highlights = useQuery({
    queryKey: ["carcool", "highlights"],
    queryFn: () => call(api.GET("/api/highlights")),
  });
  // Imported ratings are no news, so a site may have cars and no latest ones.
  const isAllImported = highlights.data?.latest.length === 0 && highlights.data.topRated.length > 0;
  return (
    <Panel
      title={isAllImported ? "Top rated cars" : "Latest rated cars"}
      aside={<PanelLink to="/allcars">All cars</PanelLink>}
    >
      <Loaded query={highlights}>
        {({ latest, topRated }) =>
          topRated.length === 0 ? (
            <Empty action="Rate a car" to="/newrating">
              No car has been rated yet.
            </Empty>
          ) : (
            <Rows>
              {(isAllImported ? topRated : latest).slice(0, SHOWN).map((car) => (
                <Row
                  key={car.id}
                  to={`/car/${car.id}`}
                  picture={<CarPhoto car={car} />}
                  title={fullName(car)}
                  score={car.average.totalScore}
                >
                  <Text size="xs" c="dimmed">
                    {plural(car.ratingCount, "rating")}
                  </Text>
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Panel>
  );
}
