import { Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Fragment, type ReactNode } from "react";
import { useParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { formatNumber, Loaded, Panel, Rows, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { Taste } from "../../looking-contract.ts";
import { WORDS } from "../../rules/marks.ts";
import { fullName } from "../../rules/names.ts";
import { toTenths } from "../../rules/table.ts";
import { Row } from "../car-card.tsx";
import { CarPhoto } from "../pictures.tsx";
import classes from "./looking.module.css";

function summaryOf({ gap, shared }: Taste): string {
  if (Math.abs(gap) < 1)
    return t(
      "In step with the club overall, on {shared, plural, one {# car} other {# cars}} that others have rated too.",
      { shared },
    );
  const values = { gap: Math.abs(gap), shared };
  return gap > 0
    ? t(
        "{gap, plural, one {# point} other {# points}} kinder than the club, on {shared, plural, one {# car} other {# cars}} that others have rated too.",
        values,
      )
    : t(
        "{gap, plural, one {# point} other {# points}} harsher than the club, on {shared, plural, one {# car} other {# cars}} that others have rated too.",
        values,
      );
}

function Comparison({ taste, username }: { taste: Taste; username: string }): ReactNode {
  const verdicts = {
    [t("Likes more than the club")]: taste.higher,
    [t("Likes less than the club")]: taste.lower,
  };
  return (
    <>
      <Text>{summaryOf(taste)}</Text>
      <p className={classes.key}>
        <i /> {username} <i data-club /> {t("The club")}
      </p>
      <ul className={classes.scales}>
        {taste.categories.map(({ category, own, club }) => (
          <li key={category} data-strong>
            {t(WORDS[category].label)}
            <div
              className={classes.scale}
              role="img"
              aria-label={t("{own} against the club's {club}", { own, club })}
            >
              <span
                style={{ left: `${Math.min(own, club) * 10}%`, width: `${Math.abs(own - club) * 10}%` }}
              />
              <i data-club style={{ left: `${club * 10}%` }} />
              <i style={{ left: `${own * 10}%` }} />
            </div>
            <b>
              {own === club
                ? t("same")
                : `${own > club ? "+" : "−"}${formatNumber(toTenths(Math.abs(own - club)))}`}
            </b>
          </li>
        ))}
      </ul>
      {Object.entries(verdicts).map(
        ([title, cars]) =>
          cars.length > 0 && (
            <Fragment key={title}>
              <Text component="h3" fw={800} mb={-10}>
                {title}
              </Text>
              <Rows>
                {cars.map(({ car, own, club }) => (
                  <Row
                    key={car.id}
                    to={`/car/${car.id}`}
                    picture={<CarPhoto car={car} />}
                    title={fullName(car)}
                    score={own}
                  >
                    <Text size="sm" c="dimmed">
                      {t("The others gave {club}", { club })}
                    </Text>
                  </Row>
                ))}
              </Rows>
            </Fragment>
          ),
      )}
    </>
  );
}

/** Draws nothing for a member who has rated nothing. */
export function TastePanel({ username }: { username: string }): ReactNode {
  const query = useQuery({
    queryKey: ["carcool", "taste", username],
    queryFn: () => call(api.GET("/api/players/{username}/taste", { params: { path: { username } } })),
  });
  if (query.isPending || query.data?.rated === 0) return null;
  return (
    <Panel title={t("Taste in cars")}>
      <Loaded query={query}>
        {(taste) =>
          taste.shared > 0 ? (
            <Comparison taste={taste} username={username} />
          ) : (
            <Text c="dimmed">
              {t("Nobody else has rated the same cars yet, so there is nothing to compare.")}
            </Text>
          )
        }
      </Loaded>
    </Panel>
  );
}

export default function PlayerTaste(): ReactNode {
  const { username = "" } = useParams();
  return useUser()?.guest === false && <TastePanel username={username} />;
}
