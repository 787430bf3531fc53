import { Anchor, Button, Group, Stack, Text, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { ordinal } from "#kernel/numbers.ts";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import {
  ActionButton,
  Column,
  Figures,
  Found,
  formatMoment,
  formatMoney,
  Icon,
  plural,
  Spoken,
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
        {user ? "Sign up to play" : "Log in to play"}
      </Button>
    );
  const used = me?.attempts ?? 0;
  const whyNot =
    (status === "upcoming" && "It has not opened yet.") ||
    (typeof me?.struckFor === "string" && "Your entry was struck.") ||
    (!me?.playing && used >= attempts && "You have used all your attempts.") ||
    (!me?.playing && tooNew && "Your account is too new.");
  const next = attempts > 1 && used < attempts ? `Play attempt ${used + 1} of ${attempts}` : "Play";
  return (
    <ActionButton action={start} whyNot={whyNot} size="lg" leftSection={<Icon name="play" />}>
      {me?.playing ? "Go on with your game" : next}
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
        Edit
      </Button>
      {status === "open" && (
        <ActionButton
          action={close}
          variant="default"
          size="xs"
          ask={{
            title: "Close this event now?",
            text: "Games in progress count as they stand, and the winners are named. It cannot be reopened.",
            action: "Close it",
          }}
        >
          Close now
        </ActionButton>
      )}
      <ActionButton
        action={cancel}
        variant="default"
        size="xs"
        ask={{
          title: "Call this event off?",
          text: `Nobody wins anything${repeat ? ", and it is not repeated" : ""}. It cannot be reopened.`,
          action: "Call it off",
        }}
      >
        Call off
      </ActionButton>
    </Group>
  );
}

function timeWords({ status, final, closedEarly, opensAt, closesAt }: EventView): string {
  return {
    upcoming: `From ${formatMoment(opensAt)} to ${formatMoment(closesAt)}.`,
    open: `Until ${formatMoment(closesAt)}.`,
    closed: `Closed ${closedEarly ? "early, " : ""}${formatMoment(closesAt)}.${final ? "" : " The last results are being counted."}`,
    cancelled: "It was called off, and nobody wins anything.",
  }[status];
}

/** What has become of the event, for someone who cannot see it change. */
function newsOf({ status, final, winners, me }: EventView): string {
  const names = winners.map(({ username }) => username).join(" and ");
  const state = {
    upcoming: "",
    open: "Play is under way.",
    closed: final ? `The results are final.${names && ` First place goes to ${names}.`}` : "Time is up.",
    cancelled: "The event is off.",
  }[status];
  return me?.place ? `${state} You are ${ordinal(me.place)}.` : state;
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
            {[event.formatTitle, event.official && "official", repeat, holder && `held by ${holder.username}`]
              .filter(Boolean)
              .join(" · ")}
          </Text>
          <Title>{event.title}</Title>
          {event.groupName && (
            <Anchor component={Link} to={`/groups/${event.groupId}`} fw={700}>
              Only for {event.groupName}
            </Anchor>
          )}
        </div>
        <Text>
          {event.rules}{" "}
          {attempts > 1 ? `The best of ${plural(attempts, "attempt")} counts.` : "One attempt each."}{" "}
          {timeWords(event)}
        </Text>
        {prizes.length > 0 && (
          <Text fw={700}>
            Prizes: {prizes.map((amount, at) => `${ordinal(at + 1)} ${formatMoney(amount)}`).join(", ")}
          </Text>
        )}
        <Figures
          figures={{
            ...(isAhead && {
              [status === "open" ? "Closes in" : "Opens in"]: <span role="timer">{formatLeft(left)}</span>,
            }),
            Players: event.players,
            ...(me?.place && { "Your place": ordinal(me.place) }),
            ...(me?.prize ? { "You won": formatMoney(me.prize) } : {}),
          }}
        />
        {typeof me?.struckFor === "string" && <Text fw={700}>Your entry was struck: {me.struckFor}</Text>}
        {event.tooNew && user?.guest === false && <TooNew holder={holder} username={user.username} />}
        <Group align="start">
          {isAhead && <Play event={event} />}
          {nextId && (
            <Button component={Link} to={`${PAGES.events}/${nextId}`}>
              To the next one
            </Button>
          )}
        </Group>
        <Group justify="space-between" align="start">
          {isAhead && <Anchor href={`/api/events/${event.id}.ics`}>Add to your calendar</Anchor>}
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
    <Found query={query} action="See all events" to={PAGES.events}>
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
