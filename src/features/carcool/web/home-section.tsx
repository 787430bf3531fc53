import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { formatNumber, HomePanel, t } from "#platform/public/ui.ts";
import { fullName } from "../rules/names.ts";
import classes from "./home-section.module.css";
import { CarPhoto } from "./pictures.tsx";

/** One strip of cars. Until one is rated, there is none. */
export default function HomeSection(): ReactNode {
  const { latest = [], topRated = [] } =
    useQuery({ queryKey: ["carcool", "highlights"], queryFn: () => call(api.GET("/api/highlights")) }).data ??
    {};
  // Imported ratings are no news, so a site may have cars and no latest ones.
  const cars = latest.length > 0 ? latest : topRated;
  if (cars.length === 0) return null;
  return (
    <HomePanel
      title={cars === latest ? t("Latest rated cars") : t("Top rated cars")}
      more={{ label: t("All cars"), to: "/allcars" }}
      isWide
    >
      <ul className={classes.strip}>
        {cars.map((car) => (
          <li key={car.id}>
            <Link to={`/car/${car.id}`}>
              <CarPhoto car={car} />
              <span>{fullName(car)}</span> <b>{formatNumber(car.average.totalScore)}</b>
            </Link>
          </li>
        ))}
      </ul>
    </HomePanel>
  );
}
