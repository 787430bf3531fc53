import { Badge, Button, Group, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call } from "#platform/public/client.ts";
import {
  Empty,
  formatDate,
  Icon,
  Loaded,
  Pager,
  Panel,
  Rows,
  t,
  usePageInAddress,
} from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { PlayerLink } from "#site/public/ui.ts";
import { formatTimeLeft } from "../../contests/web/figures.ts";
import { EventsFrame } from "../../events/web/event-card.tsx";
import { GamePicture } from "../../playlists/web/game-picture.tsx";
import type { DuelView } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { BlockButton } from "./block-button.tsx";
import classes from "./duels.module.css";
import { useDuels } from "./queries.ts";
import { headlineOf, isMyTurn, nameOf, sidesOf } from "./words.ts";

function Row({ duel }: { duel: DuelView }): ReactNode {
  const { rival } = sidesOf(duel);
  const game = t(duel.gameText);
  return (
    <li>
      <Link to={duel.link}>
        <div className={classes.thumbnail}>
          <GamePicture format={duel.format} title={duel.formatTitle} />
        </div>
        <div className={classes.words}>
          <Text fw={800}>{headlineOf(duel)}</Text>
          <Text size="sm">
            {rival ? t("{game}, against {name}", { game, name: nameOf(rival.user) }) : game}
          </Text>
          <Text size="sm" c="dimmed">
            {duel.status === "open" ? formatTimeLeft(duel.leftMs) : formatDate(duel.closesAt)}
          </Text>
        </div>
        {isMyTurn(duel) ? <Badge c="var(--on-accent)">{t("verb|Play")}</Badge> : <Icon name="forward" />}
      </Link>
    </li>
  );
}

function NoneOpen(): ReactNode {
  return (
    <Empty action={t("Challenge someone")} to={PAGES.newDuel}>
      {t("No duel is open. Pick a game, and send a friend its link.")}
    </Empty>
  );
}

function DuelList({ status }: { status: "open" | "over" }): ReactNode {
  const [page, setPage] = usePageInAddress(status);
  const query = useDuels({ status, page });
  if (status === "over" && !query.data?.total) return null;
  return (
    <Panel title={status === "open" ? t("Open duels") : t("Past duels")}>
      <Loaded query={query}>
        {(list) =>
          list.total === 0 ? (
            <NoneOpen />
          ) : (
            <>
              <Rows>
                {list.items.map((duel) => (
                  <Row key={duel.id} duel={duel} />
                ))}
              </Rows>
              <Pager list={list} onChange={setPage} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}

function Blocked(): ReactNode {
  const [page, setPage] = usePageInAddress("blocked");
  const list = useQuery({
    queryKey: ["duels", "blocks", page],
    queryFn: () => call(api.GET("/api/blocks", { params: { query: { page } } })),
    placeholderData: keepPreviousData,
  }).data;
  if (!list?.total) return null;
  return (
    <Panel title={t("Blocked players")}>
      {list.items.map(({ user }) => (
        <Group key={user.id} justify="space-between" wrap="nowrap">
          <PlayerLink user={user} />
          <BlockButton user={user} blocked />
        </Group>
      ))}
      <Pager list={list} onChange={setPage} />
    </Panel>
  );
}

export default function DuelsPage(): ReactNode {
  return (
    <EventsFrame
      title={t("Duels")}
      lead={t("The same game for two, each in their own time within a week.")}
      aside={
        <Button component={Link} to={PAGES.newDuel} leftSection={<Icon name="plus" />}>
          {t("New duel")}
        </Button>
      }
    >
      {useUser() ? (
        <>
          <DuelList status="open" />
          <DuelList status="over" />
          <Blocked />
        </>
      ) : (
        <Panel>
          <NoneOpen />
        </Panel>
      )}
    </EventsFrame>
  );
}
