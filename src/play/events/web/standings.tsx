import { ActionIcon, Anchor, Button, Group, Modal, Text, TextInput } from "@mantine/core";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, call, refresh } from "#platform/public/client.ts";
import type { List } from "#platform/public/contract.ts";
import { Confetti, Form, Icon, Loaded, Pager, Panel, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { mayActAs } from "#site/public/ui.ts";
import type { StandingRow } from "../../contests/contract.ts";
import { formatFigure } from "../../contests/web/figures.ts";
import { Podium } from "../../contests/web/podium.tsx";
import { StandingsTable } from "../../contests/web/standings-table.tsx";
import type { EventView } from "../contract.ts";
import { TROPHY_PLACES } from "../rules/limits.ts";

const SIZE = 25;

function useStandings(id: string, page: number | "me"): UseQueryResult<List<StandingRow>> {
  const query = { size: SIZE, ...(page === "me" ? { around: page } : { page }) };
  return useQuery({
    queryKey: ["contest", id, "standings", page],
    queryFn: () => call(api.GET("/api/events/{id}/standings", { params: { path: { id }, query } })),
    placeholderData: keepPreviousData,
  });
}

export function EventPodium({ event: { id, columns } }: { event: EventView }): ReactNode {
  const userId = useUser()?.id;
  const rows = (useStandings(id, 1).data?.items ?? []).filter(
    ({ place, scored }) => scored && place <= TROPHY_PLACES,
  );
  if (rows.length === 0) return null;
  const placed = rows.map((row) => ({
    ...row,
    says: columns
      .map((each) => `${t(each.label)}\u00a0${formatFigure(each, row.result[each.key])}`)
      .join(" · "),
  }));
  return (
    <div style={{ position: "relative" }}>
      <Podium rows={placed} />
      {rows.some(({ user }) => user.id === userId) && <Confetti />}
    </div>
  );
}

function StrikeDialog({
  event,
  row,
  onClose,
}: {
  event: EventView;
  row: StandingRow;
  onClose(): void;
}): ReactNode {
  async function strike(reason: string): Promise<void> {
    await call(
      api.DELETE("/api/events/{id}/entries/{userId}", {
        params: { path: { id: event.id, userId: row.user.id } },
        body: { reason },
      }),
    );
    await refresh("contest");
    onClose();
  }
  return (
    <Modal opened onClose={onClose} title={t("Strike {name}'s entry?", { name: row.user.username })}>
      <Form action={t("Strike it")} submit={(typed) => strike(typed("reason"))}>
        {(field) => (
          <>
            <Text>
              {t(
                "It leaves the standings for good, and those behind it move up. Money that was paid stays where it is.",
              )}
            </Text>
            <TextInput
              label={t("Reason")}
              description={t("The player sees it.")}
              data-autofocus
              {...field("reason")}
            />
          </>
        )}
      </Form>
    </Modal>
  );
}

export function Standings({ event }: { event: EventView }): ReactNode {
  const user = useUser();
  const [page, setPage] = useState<number | "me">(1);
  const [striking, setStriking] = useState<StandingRow>();
  const query = useStandings(event.id, page);
  const isOffPage = event.me?.place && query.data?.items.every((row) => row.user.id !== user?.id);
  const strikeButton = (row: StandingRow): ReactNode => (
    <ActionIcon
      variant="subtle"
      color="gray"
      aria-label={t("Strike {name}'s entry", { name: row.user.username })}
      title={t("Strike")}
      onClick={() => setStriking(row)}
    >
      <Icon name="flag" size={16} />
    </ActionIcon>
  );
  return (
    <Panel
      title={t("Standings")}
      aside={
        <Group>
          {isOffPage && (
            <Button variant="default" size="xs" onClick={() => setPage("me")}>
              {t("Find me")}
            </Button>
          )}
          {event.players > 0 && (
            <Anchor href={`/api/events/${event.id}/standings.csv`}>{t("Download as CSV")}</Anchor>
          )}
        </Group>
      }
    >
      <Loaded query={query}>
        {(list) =>
          list.total === 0 ? (
            <Text c="dimmed" ta="center" py="lg">
              {event.status === "open"
                ? t("Nobody has played yet. First place is there for the taking.")
                : t("Nobody played.")}
            </Text>
          ) : (
            <>
              <StandingsTable
                rows={list.items}
                columns={event.columns}
                tool={mayActAs(user, "moderator") ? strikeButton : undefined}
              />
              <Pager list={list} onChange={setPage} />
              {event.status === "open" && (
                <Text size="sm" c="dimmed">
                  {t("Everyone's games can be watched after the close.")}
                </Text>
              )}
            </>
          )
        }
      </Loaded>
      {striking && <StrikeDialog event={event} row={striking} onClose={() => setStriking(undefined)} />}
    </Panel>
  );
}
