import { Stack, Text, VisuallyHidden } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useParams } from "react-router";
import { api, call, queryClient } from "#platform/public/client.ts";
import { Found, Problem, t } from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import { PAGES } from "../../pages.ts";
import { movedTo } from "../../rules/talk.ts";
import type { CarListView } from "../../talking-contract.ts";
import { CarSearch } from "../car-search.tsx";
import { CarcoolPage } from "../carcool-page.tsx";
import { Comments } from "./comments.tsx";
import type { ListedCar } from "./entry.tsx";
import { ListSettings } from "./list-settings.tsx";
import { OwnEntry } from "./own-entry.tsx";
import { listKey, useListChange } from "./queries.ts";
import classes from "./talking.module.css";

function Editor({ list }: { list: CarListView }): ReactNode {
  const { id, name, link, entries } = list;
  const token = link?.split("/").at(-1);
  const [said, say] = useState("");
  const add = useListChange(id, (carId: string) =>
    call(api.POST("/api/lists/{id}/cars", { params: { path: { id } }, body: { carId } })),
  );
  const move = useListChange(id, ({ carId, place }: { carId: string; place: number }) =>
    call(api.PUT("/api/lists/{id}/cars/{carId}", { params: { path: { id, carId } }, body: { place } })),
  );
  function moveTo(entry: ListedCar, place: number): void {
    move.mutate({ carId: entry.carId, place });
    queryClient.setQueryData(listKey(id), { ...list, entries: movedTo(entries, entry, place) });
    say(t("{name} is now {place} of {count}.", { name: entry.name, place, count: entries.length }));
  }
  return (
    <CarcoolPage
      title={name}
      lead={`${t("{count, plural, one {# car} other {# cars}}", { count: entries.length })} · ${link ? t("Shared by link") : t("Private")}`}
    >
      <div className={classes.editor}>
        <Stack>
          <CarSearch
            label={t("Add a car")}
            except={entries.map(({ carId }) => carId)}
            onPick={(car) => add.mutate(car.id)}
          />
          <Problem error={add.error ?? move.error} />
          {entries.length === 0 && <Text c="dimmed">{t("No car yet. Search for the first one above.")}</Text>}
          <ol className={classes.entries}>
            {entries.map((entry, at) => (
              <OwnEntry
                key={entry.carId}
                id={id}
                entry={entry}
                place={at + 1}
                length={entries.length}
                onMove={(place) => moveTo(entry, place)}
              />
            ))}
          </ol>
          <VisuallyHidden aria-live="polite">{said}</VisuallyHidden>
          {token && <Comments key={token} topic={{ token }} />}
        </Stack>
        <ListSettings list={list} />
      </div>
    </CarcoolPage>
  );
}

function ListPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: listKey(id),
    queryFn: () => call(api.GET("/api/lists/{id}", { params: { path: { id } } })),
  });
  return (
    <Found query={query} action={t("See my lists")} to={PAGES.lists}>
      {(list) => <Editor key={id} list={list} />}
    </Found>
  );
}

export default onlyFor("user", ListPage);
