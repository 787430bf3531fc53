import { Button, Checkbox, Group, NativeSelect, SimpleGrid, Text, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useNavigate, useParams, useSearchParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { ApiError, api, call, refresh } from "#platform/public/client.ts";
import { DAY, HOUR, isoDate, MINUTE } from "#platform/public/shared.ts";
import {
  currentLanguage,
  DeadEnd,
  Form,
  Found,
  Loaded,
  Page,
  Panel,
  type Typed,
  t,
} from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { GroupSelect, mayActAs, onlyFor } from "#site/public/ui.ts";
import type { FormatView } from "../../contests/contract.ts";
import { OptionFields } from "../../contests/web/option-fields.tsx";
import { typedOptions } from "../../contests/web/options.ts";
import { useFormats } from "../../contests/web/queries.ts";
import type { EventView } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { LIMITS, REPEATS } from "../rules/limits.ts";
import { PrizeFields, typedPrizes } from "./prize-fields.tsx";
import { eventQuery } from "./queries.ts";

const LENGTHS = {
  [msg("15 minutes")]: 15 * MINUTE,
  [msg("1 hour")]: HOUR,
  [msg("1 day")]: DAY,
  [msg("1 week")]: 7 * DAY,
};
const OPTION = "options.";
const REPEAT_CHOICES = [
  { value: "", label: msg("Once") },
  { value: "daily", label: msg("Every day") },
  { value: "weekly", label: msg("Every week") },
];

/** As a `datetime-local` field has it. */
function localTime(time: number): string {
  return isoDate(time - new Date(time).getTimezoneOffset() * MINUTE).slice(0, 16);
}

function badField(name: string, error: string): ApiError {
  return new ApiError(400, { error, code: "http/bad-input", fields: { [name]: error } });
}

/** A field shows no seconds, so one that was left alone keeps the time that it came from. */
function momentIn(typed: Typed, name: string, before: string | undefined): string | undefined {
  const text = typed(name);
  if (before && text === localTime(Date.parse(before))) return before;
  if (text && Number.isNaN(Date.parse(text))) throw badField(name, t("That is not a date and time."));
  return text ? isoDate(Date.parse(text)) : undefined;
}

function EventForm({ formats, event: current }: { formats: FormatView[]; event?: EventView }): ReactNode {
  // The edit is of the event as it was when the form opened.
  const [event] = useState(current);
  const [user, navigate] = [useUser(), useNavigate()];
  // A link may fill in a new event's `format`, `title`, `attempts`, `groupId` and `options.<name>`.
  const [given] = useSearchParams();
  const givenOptions = Object.fromEntries(
    [...given].flatMap(([name, value]) =>
      name.startsWith(OPTION) ? [[name.slice(OPTION.length), value]] : [],
    ),
  );
  const [formatId, setFormatId] = useState(event?.format ?? given.get("format"));
  const [groupId, setGroupId] = useState(event ? event.groupId : given.get("groupId"));
  const [opensAt, setOpensAt] = useState(event ? localTime(Date.parse(event.opensAt)) : "");
  const [closesAt, setClosesAt] = useState(() =>
    localTime(event ? Date.parse(event.closesAt) : Date.now() + DAY),
  );
  const format = formats.find(({ id }) => id === formatId) ?? must(formats[0]);
  const usualTitle = t("{weekday} {game}", {
    weekday: new Date(closesAt || Date.now()).toLocaleDateString(currentLanguage(), { weekday: "long" }),
    game: t(format.title),
  });
  const isFixed = event?.begun ?? false;

  async function submit(typed: Typed): Promise<void> {
    const closing = momentIn(typed, "closesAt", event?.closesAt);
    if (!closing) throw badField("closesAt", t("Choose when it closes."));
    const body = {
      title: typed("title").trim() || usualTitle,
      format: format.id,
      ...(!isFixed && {
        groupId,
        options: typedOptions(format, typed),
        opensAt: momentIn(typed, "opensAt", event?.opensAt),
      }),
      closesAt: closing,
      attempts: Number(typed("attempts")),
      repeat: REPEATS.find((each) => each === typed("repeat")) ?? null,
      ...(mayActAs(user, "moderator") && { official: typed("official") !== "" }),
      ...(mayActAs(user, "admin") && { prizes: typedPrizes(typed) }),
    };
    const saved = await call(
      event
        ? api.PUT("/api/events/{id}", {
            params: { path: { id: event.id } },
            body: { ...body, version: event.version },
          })
        : api.POST("/api/events", { body }),
    );
    refresh("contest", "events");
    navigate(saved.link);
  }

  return (
    <Form action={event ? t("Save") : t("Hold the event")} submit={submit}>
      {(field) => (
        <>
          <SimpleGrid cols={2}>
            <NativeSelect
              {...field("format")}
              label={t("Game")}
              disabled={isFixed}
              data={formats.map(({ id, title }) => ({ value: id, label: t(title) }))}
              value={format.id}
              onChange={({ target }) => setFormatId(target.value)}
            />
            <OptionFields
              format={format}
              values={event?.format === format.id ? event.options : givenOptions}
              field={field}
              disabled={isFixed}
            />
          </SimpleGrid>
          {isFixed && (
            <Text size="sm" c="dimmed">
              {t("Someone has played, so the game, the opening and whom it is for are fixed.")}
            </Text>
          )}
          <TextInput
            {...field("title")}
            label={t("Title")}
            placeholder={usualTitle}
            defaultValue={event?.title ?? given.get("title")?.slice(0, LIMITS.title)}
            maxLength={LIMITS.title}
          />
          <GroupSelect
            {...field("groupId")}
            description={groupId ? t("Nobody outside the group can see it, or its results.") : undefined}
            disabled={isFixed}
            value={groupId}
            onChange={setGroupId}
          />
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextInput
              {...field("opensAt")}
              type="datetime-local"
              label={t("Opens")}
              description={t("Empty for right now")}
              disabled={isFixed}
              value={opensAt}
              onChange={({ target }) => setOpensAt(target.value)}
            />
            <TextInput
              {...field("closesAt")}
              type="datetime-local"
              label={t("Closes")}
              description={t("By this device's clock")}
              value={closesAt}
              onChange={({ target }) => setClosesAt(target.value)}
            />
          </SimpleGrid>
          <Group gap={6} role="group" aria-label={t("Close it after")}>
            {Object.entries(LENGTHS).map(([label, ms]) => (
              <Button
                key={label}
                variant="default"
                size="compact-sm"
                onClick={() => setClosesAt(localTime(Math.max(Date.now(), Date.parse(opensAt) || 0) + ms))}
              >
                {t(label)}
              </Button>
            ))}
          </Group>
          <SimpleGrid cols={2}>
            <NativeSelect
              {...field("attempts")}
              label={t("Attempts each")}
              data={range(LIMITS.attempts).map((at) => String(at + 1))}
              defaultValue={event?.attempts ?? given.get("attempts") ?? 2}
            />
            <NativeSelect
              {...field("repeat")}
              label={t("frequency|Held")}
              data={REPEAT_CHOICES.map(({ value, label }) => ({ value, label: t(label) }))}
              defaultValue={event?.repeat ?? ""}
            />
          </SimpleGrid>
          {mayActAs(user, "admin") && <PrizeFields prizes={event?.prizes ?? []} field={field} />}
          {mayActAs(user, "moderator") && (
            <Checkbox
              {...field("official")}
              label={
                groupId
                  ? t("Official: its group sees it on the home page")
                  : t("Official: show it on the home page")
              }
              defaultChecked={event?.official ?? true}
            />
          )}
        </>
      )}
    </Form>
  );
}

function Frame({ event }: { event?: EventView }): ReactNode {
  const formats = useFormats();
  const offered = formats.data?.items.filter(({ partyOnly }) => !partyOnly) ?? [];
  return (
    <Page
      title={event ? t("Edit the event") : t("Hold an event")}
      lead={t("Everyone gets the same game, with no help.")}
      width={620}
    >
      <Panel>
        <Loaded query={formats}>
          {() =>
            offered.length > 0 ? (
              <EventForm formats={offered} event={event} />
            ) : (
              <Text>{t("None of this site's games can be played in an event.")}</Text>
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}

function EditPage({ id }: { id: string }): ReactNode {
  const query = useQuery({
    ...eventQuery(id),
    queryKey: ["event-to-edit", id],
    gcTime: 0,
    staleTime: "static",
  });
  return (
    <Found query={query} action={t("See all events")} to={PAGES.events}>
      {(event) =>
        event.mayChange ? (
          <Frame event={event} />
        ) : (
          <DeadEnd title={t("No changes here")} action={t("Back to the event")} to={event.link}>
            {t(
              "An event is changed by its holder or the site's staff, and only until it closes. One with prizes takes an admin.",
            )}
          </DeadEnd>
        )
      }
    </Found>
  );
}

function FormPage(): ReactNode {
  const { id } = useParams();
  return id ? <EditPage id={id} /> : <Frame />;
}

export default onlyFor("user", FormPage);
