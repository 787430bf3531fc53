import { Anchor, Button, Group, Stack, Text, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import {
  ActionButton,
  Column,
  Figures,
  Found,
  formatList,
  formatMoment,
  formatMoney,
  formatOrdinal,
  Icon,
  Spoken,
  t,
} from "#platform/public/ui.ts";
import { useSignInLinks, useUser } from "#site/public/client.ts";
import { formatLeft } from "../../contests/web/figures.ts";
import { useLiveContest } from "../../contests/web/queries.ts";
import type { EventView } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { GameArt, useLeft } from "./event-card.tsx";
import classes from "./events.module.css";
import { Newcomers, TooNew } from "./newcomers.tsx";
import { eventQuery } from "./queries.ts";
import { EventReport } from "./report.tsx";
import { EventPodium, Standings } from "./standings.tsx";

const NEWS_EVERY = 3 * SECOND;

function Play({ event: { id, status, me, attempts, tooNew } }: { event: EventView }): ReactNode {
  const [user, links, navigate] = [useUser(), useSignInLinks(), useNavigate()];
  const start = useAction({
    mutationFn: () => call(api.POST("/api/events/{id}/attempts", { params: { path: { id } } })),
    onSuccess: ({ link }) => navigate(link),
    onSettled: () => void refresh("contest", "events"),
  });
  if (user?.guest !== false)
    return (
      <Button component={Link} to={user ? links.signup : links.login} size="lg">
        {user ? t("Sign up to play") : t("Log in to play")}
      </Button>
    );
  const used = me?.attempts ?? 0;
  const whyNot =
    (status === "upcoming" && t("It has not opened yet.")) ||
    (typeof me?.struckFor === "string" && t("Your entry was struck.")) ||
    (!me?.playing && used >= attempts && t("You have used all your attempts.")) ||
    (!me?.playing && tooNew && t("Your account is too new."));
  const next =
    attempts > 1 && used < attempts
      ? t("Play attempt {number} of {attempts}", { number: used + 1, attempts })
      : t("Play");
  return (
    <ActionButton action={start} whyNot={whyNot} size="lg" leftSection={<Icon name="play" />}>
      {me?.playing ? t("Go on with your game") : next}
    </ActionButton>
  );
}

function Tools({ event: { id, link, status, repeat } }: { event: EventView }): ReactNode {
  const params = { path: { id } };
  const onSettled = (): Promise<void> => refresh("contest", "events", "notices");
  const close = useAction({
    mutationFn: () => call(api.POST("/api/events/{id}/close", { params })),
    onSettled,
  });
  const cancel = useAction({ mutationFn: () => call(api.DELETE("/api/events/{id}", { params })), onSettled });
  return (
    <Group gap="xs" align="start">
      <Button component={Link} to={`${link}/edit`} variant="default" size="xs">
        {t("Edit")}
      </Button>
      {status === "open" && (
        <ActionButton
          action={close}
          variant="default"
          size="xs"
          ask={{
            title: t("Close this event now?"),
            text: t(
              "Games in progress count as they stand, and the winners are named. It cannot be reopened.",
            ),
            action: t("Close it"),
          }}
        >
          {t("Close now")}
        </ActionButton>
      )}
      <ActionButton
        action={cancel}
        variant="default"
        size="xs"
        ask={{
          title: t("Call this event off?"),
          text: repeat
            ? t("Nobody wins anything, and it is not repeated. It cannot be reopened.")
            : t("Nobody wins anything. It cannot be reopened."),
          action: t("Call it off"),
        }}
      >
        {t("Call off")}
      </ActionButton>
    </Group>
  );
}

function timeWords({ status, final, closedEarly, opensAt, closesAt }: EventView): string {
  return {
    upcoming: t("From {opening} to {close}.", {
      opening: formatMoment(opensAt),
      close: formatMoment(closesAt),
    }),
    open: t("Until {close}.", { close: formatMoment(closesAt) }),
    closed:
      t(closedEarly ? "Closed early, {close}." : "Closed {close}.", { close: formatMoment(closesAt) }) +
      (final ? "" : ` ${t("The last results are being counted.")}`),
    cancelled: t("It was called off, and nobody wins anything."),
  }[status];
}

/** What has become of the event, for someone who cannot see it change. */
function newsOf({ status, final, winners, me }: EventView): string {
  const names = formatList(winners.map(({ username }) => username));
  const state = {
    upcoming: "",
    open: t("Play is under way."),
    closed: final
      ? t(names ? "The results are final. First place goes to {names}." : "The results are final.", { names })
      : t("Time is up."),
    cancelled: t("The event is off."),
  }[status];
  return me?.place
    ? `${state} ${t("You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}.", { place: me.place })}`
    : state;
}

function Head({ event, readAt }: { event: EventView; readAt: number }): ReactNode {
  const { status, me, prizes, holder, repeat, nextId, attempts } = event;
  const [user, left] = [useUser(), useLeft(event, readAt)];
  const isAhead = status === "upcoming" || status === "open";
  const isDue = isAhead && left === 0;
  useEffect(() => void (isDue && refresh("contest")), [isDue]);
  useEffect(() => void (me?.prize && refresh("wallet")), [me?.prize]);
  return (
    <div className={classes.head}>
      <Stack gap="sm">
        <div>
          <Text c="dimmed" fw={700} size="sm">
            {[
              t(event.gameText),
              event.official && t("official"),
              repeat && t(repeat === "daily" ? "repeat|daily" : "repeat|weekly"),
              holder && t("held by {name}", { name: holder.username }),
            ]
              .filter(Boolean)
              .join(" · ")}
          </Text>
          <Title>{event.title}</Title>
          {event.groupName && (
            <Anchor component={Link} to={`/groups/${event.groupId}`} fw={700}>
              {t("Only for {group}", { group: event.groupName })}
            </Anchor>
          )}
        </div>
        <Text>
          {t(event.rulesText)}{" "}
          {attempts > 1 ? t("The best of {attempts} attempts counts.", { attempts }) : t("One attempt each.")}{" "}
          {timeWords(event)}
        </Text>
        {prizes.length > 0 && (
          <Text fw={700}>
            {t("Prizes: {prizes}", {
              prizes: prizes
                .map((amount, at) => `${formatOrdinal(at + 1)} ${formatMoney(amount)}`)
                .join(", "),
            })}
          </Text>
        )}
        <Figures
          figures={{
            ...(isAhead && {
              [status === "open" ? t("Closes in") : t("Opens in")]: (
                <span role="timer">{formatLeft(left)}</span>
              ),
            }),
            [t("Players")]: event.players,
            ...(me?.place && { [t("Your place")]: formatOrdinal(me.place) }),
            ...(me?.prize ? { [t("You won")]: formatMoney(me.prize) } : {}),
          }}
        />
        {typeof me?.struckFor === "string" && (
          <Text fw={700}>{t("Your entry was struck: {reason}", { reason: t(me.struckFor) })}</Text>
        )}
        {event.tooNew && user?.guest === false && <TooNew holder={holder} username={user.username} />}
        <Group align="start">
          {isAhead && <Play event={event} />}
          {nextId && (
            <Button component={Link} to={`${PAGES.events}/${nextId}`}>
              {t("To the next one")}
            </Button>
          )}
        </Group>
        <Group justify="space-between" align="start">
          {isAhead && <Anchor href={`/api/events/${event.id}.ics`}>{t("Add to your calendar")}</Anchor>}
          {event.mayChange && <Tools event={event} />}
        </Group>
      </Stack>
      <GameArt feature={event.feature} />
    </div>
  );
}

export default function EventPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery(eventQuery(id));
  useLiveContest(id);
  return (
    <Found query={query} action={t("See all events")} to={PAGES.events}>
      {(event) => (
        <Column title={event.title} width={960}>
          <Head event={event} readAt={query.dataUpdatedAt} />
          <Spoken gapMs={NEWS_EVERY}>{newsOf(event)}</Spoken>
          {event.final && <EventPodium event={event} />}
          {event.status !== "upcoming" && <Standings key={id} event={event} />}
          {event.mayReport && event.status !== "upcoming" && <EventReport event={event} />}
          {event.mayAdmit && <Newcomers event={event} />}
        </Column>
      )}
    </Found>
  );
}
