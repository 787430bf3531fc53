import { VisuallyHidden } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { Empty, formatDate, Pager, Panel, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { PAGES } from "../pages.ts";
import classes from "./events.module.css";
import { Cup } from "./trophy.tsx";

/** The trophies of the player whose page this is, or else the reader's own. */
export default function Cabinet(): ReactNode {
  const [user, named] = [useUser(), useParams().username];
  const username = named ?? user?.username ?? "";
  const [page, setPage] = useState(1);
  const { data } = useQuery({
    queryKey: ["events", "trophies", username, page],
    queryFn: () =>
      call(
        api.GET("/api/players/{username}/trophies", {
          params: { path: { username }, query: { page, size: 24 } },
        }),
      ),
    placeholderData: keepPreviousData,
  });
  if (!data || (data.total === 0 && (named || user?.guest))) return null;
  return (
    <Panel title={t("Trophy cabinet")}>
      {data.total === 0 ? (
        <Empty action={t("See the events")} to={PAGES.events}>
          {t(
            "The first three in a season get a cup, and so do those in an event where at least three score.",
          )}
        </Empty>
      ) : (
        <ul className={classes.shelf}>
          {data.items.map(({ place, title, link, seasonId, at, players, official }) => (
            <li key={link}>
              <Link to={link}>
                <Cup place={place} isSeason={seasonId !== undefined} size={72} />
                <b>
                  <VisuallyHidden>
                    {t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} in", {
                      place,
                    })}{" "}
                  </VisuallyHidden>
                  {title}
                </b>
                <small>{formatDate(at)}</small>
                <small>
                  {official
                    ? t("Official, {players} played", { players })
                    : t("Friendly, {players} played", { players })}
                </small>
              </Link>
            </li>
          ))}
        </ul>
      )}
      <Pager list={data} onChange={setPage} />
    </Panel>
  );
}
