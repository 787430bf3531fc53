import { Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { Empty, Loaded, Pager, Panel, Rows, t, usePageInAddress } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { versionName } from "../rules/names.ts";
import { Row } from "./car-card.tsx";
import { TastePanel } from "./looking/taste.tsx";
import { CarPhoto } from "./pictures.tsx";

function OwnRatings(): ReactNode {
  const [page, setPage] = usePageInAddress("ratings");
  const ratings = useQuery({
    queryKey: ["carcool", "own", page],
    queryFn: () => call(api.GET("/api/user/ratings", { params: { query: { page, size: 5 } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Panel title={t("Carcool")}>
      <Loaded query={ratings}>
        {(list) =>
          list.total === 0 ? (
            <Empty action={t("Rate a car")} to="/newrating">
              {t("Your ratings will be here.")}
            </Empty>
          ) : (
            <>
              <Rows>
                {list.items.map(({ id, car, year, trim, title, images, totalScore }) => (
                  <Row
                    key={id}
                    to={`/rating/${id}`}
                    picture={<CarPhoto car={car} photo={images[0]} />}
                    title={versionName(car, { year, trim })}
                    score={totalScore}
                  >
                    <Text size="sm">{title}</Text>
                  </Row>
                ))}
              </Rows>
              <Pager list={list} onChange={setPage} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}

export default function ProfileSection(): ReactNode {
  const user = useUser();
  return (
    user?.guest === false && (
      <>
        <OwnRatings />
        <TastePanel username={user.username} />
      </>
    )
  );
}
