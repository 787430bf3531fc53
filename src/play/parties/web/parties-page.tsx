import { Button, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call, site } from "#platform/public/client.ts";
import {
  Banner,
  BY_DATE,
  Column,
  formatMoment,
  Halves,
  Loaded,
  Pager,
  Panel,
  Rows,
  t,
  useListAddress,
} from "#platform/public/ui.ts";
import { useSignInLinks, useUser } from "#site/public/client.ts";
import type { PartySummary } from "../contract.ts";
import { DemoLink } from "./demo-party.tsx";
import { JoinForm } from "./door-page.tsx";
import { Crowd } from "./face.tsx";
import { HostButton } from "./host-button.tsx";

function Row({ id, code, date, status, hosting, seat, nickname, points, rounds }: PartySummary): ReactNode {
  const isIn = seat === "playing" || seat === "watching";
  const words = (
    <>
      <div>
        <b>{formatMoment(date)}</b>
        <Text size="sm" c="dimmed">
          {[
            hosting && t("noun|Host"),
            nickname &&
              t("{points, plural, one {# point} other {# points}} as {nickname}", { points, nickname }),
            t("{count, plural, one {# round} other {# rounds}}", { count: rounds }),
          ]
            .filter(Boolean)
            .join(" · ")}
        </Text>
      </div>
      <b>{!isIn ? t("departed|Left") : status === "ended" ? t("Results") : t("On now")}</b>
    </>
  );
  const to = isIn ? `/party/${id}` : seat === "left" && status !== "ended" && `/join/${code}`;
  return <li>{to ? <Link to={to}>{words}</Link> : <div>{words}</div>}</li>;
}

function OwnParties(): ReactNode {
  const address = useListAddress(BY_DATE, 5);
  const query = useQuery({
    queryKey: ["parties", address.query],
    queryFn: () => call(api.GET("/api/parties", { params: { query: address.query } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Panel title={t("Your parties")}>
      <Loaded query={query}>
        {(list) =>
          list.total === 0 ? (
            <Text c="dimmed">{t("None yet. Host one, or join with a code.")}</Text>
          ) : (
            <>
              <Rows>
                {list.items.map((party) => (
                  <Row key={party.id} {...party} />
                ))}
              </Rows>
              <Pager list={list} onChange={address.turnTo} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}

export default function PartiesPage(): ReactNode {
  const user = useUser();
  const { login, signup } = useSignInLinks();
  const canSignUp = site.signup !== "closed";
  return (
    <Column title={t("Party")}>
      <Banner
        title={t("Party")}
        text={t(
          "One big screen, and a phone in every hand. Pick a ready-made evening of 15, 30 or 60 minutes. Players scan a code, and need no app and no account.",
        )}
        art={<Crowd />}
      >
        {user && !user.guest ? (
          <HostButton />
        ) : (
          <>
            {canSignUp && (
              <Button component={Link} to={signup} size="md">
                {t("Sign up to host")}
              </Button>
            )}
            <Button component={Link} to={login} size="md" variant={canSignUp ? "default" : "filled"}>
              {t("Log in to host")}
            </Button>
          </>
        )}
      </Banner>
      <Halves>
        <Panel title={t("Have a code?")}>
          <JoinForm />
        </Panel>
        {user && <OwnParties />}
        <DemoLink />
      </Halves>
    </Column>
  );
}
