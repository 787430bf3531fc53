import { Button, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { Empty, Found, formatDate, Page, t } from "#platform/public/ui.ts";
import { useSignInLinks, useUser } from "#site/public/client.ts";
import { mayActAs, PlayerLink } from "#site/public/ui.ts";
import { Comments } from "./comments.tsx";
import { Entry } from "./entry.tsx";
import { DeleteList } from "./list-settings.tsx";
import classes from "./talking.module.css";

export default function SharedPage(): ReactNode {
  const { token = "" } = useParams();
  const viewer = useUser();
  const { login } = useSignInLinks();
  const query = useQuery({
    queryKey: ["carcool", "shared", token],
    queryFn: () => call(api.GET("/api/shared-lists/{token}", { params: { path: { token } } })),
  });
  return (
    <Found query={query} action={t("Go to the home page")} to="/">
      {({ id, name, user, entries, dateChanged }) => (
        <Page
          title={name}
          width={820}
          aside={
            viewer?.id === user.id ? (
              <Button component={Link} to={`/lists/${id}`}>
                {t("Edit")}
              </Button>
            ) : (
              mayActAs(viewer, "moderator") && <DeleteList id={id} />
            )
          }
        >
          <Group>
            <PlayerLink user={user} />
            <Text c="dimmed">
              {t("{count, plural, one {# car} other {# cars}}", { count: entries.length })} ·{" "}
              {formatDate(dateChanged)}
            </Text>
          </Group>
          <ol className={classes.entries}>
            {entries.map((entry, at) => (
              <Entry key={entry.carId} entry={entry} place={at + 1}>
                {entry.note && <p>{entry.note}</p>}
              </Entry>
            ))}
          </ol>
          {viewer?.guest === false ? (
            <Comments key={token} topic={{ token }} />
          ) : (
            <Empty action={t("Log in")} to={login}>
              {t("Members can read and write comments on this list.")}
            </Empty>
          )}
        </Page>
      )}
    </Found>
  );
}
