import { Anchor, Button, Table, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { api, call } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { formatDate, Icon, Loaded, Pager, Panel, t, usePageInAddress } from "#platform/public/ui.ts";
import type { Column } from "../../contests/contract.ts";
import { formatFigure } from "../../contests/web/figures.ts";
import type { Homework, HomeworkMark } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { EventCards } from "./event-card.tsx";
import classes from "./homework.module.css";
import { useEvents } from "./queries.ts";

const COLUMNS = 6;
const CARDS = 6;

const WORDS: Record<HomeworkMark["state"], string> = {
  done: msg("Done"),
  started: msg("Started"),
  missing: msg("Not done"),
  struck: msg("Struck"),
  excused: msg("Joined later"),
};

function Mark({ mark: { state, result }, column }: { mark: HomeworkMark; column?: Column }): ReactNode {
  return (
    <span className={classes.mark} data-state={state}>
      {state === "done" && <Icon name="check" size={16} />}
      {t(WORDS[state])}
      {column && result?.[column.key] ? <small>{formatFigure(column, result[column.key])}</small> : null}
    </span>
  );
}

function HomeworkTable({ items, rows }: Homework): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section className={classes.scroller} tabIndex={0} aria-label={t("Each member's homework")}>
      <Table className={classes.table}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t("Member")}</Table.Th>
            {items.map(({ id, title, link, status, closesAt, done, due }) => (
              <Table.Th key={id}>
                <Anchor component={Link} to={link} inherit lineClamp={2}>
                  {title}
                </Anchor>
                <small>
                  {status === "open" ? t("Due {date}", { date: formatDate(closesAt) }) : formatDate(closesAt)}
                </small>
                <small>{t("{done} of {due} done", { done, due })}</small>
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map(({ user, marks }) => (
            <Table.Tr key={user.id}>
              <Table.Th scope="row">{user.name || user.username}</Table.Th>
              {marks.map((mark, at) => (
                <Table.Td key={items[at]?.id}>
                  <Mark mark={mark} column={items[at]?.columns[0]} />
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </section>
  );
}

function WhoHasDoneWhat({ id }: { id: string }): ReactNode {
  const [page, turnTo] = usePageInAddress("homework");
  const query = useQuery({
    queryKey: ["groups", id, "homework", page],
    queryFn: () =>
      call(
        api.GET("/api/groups/{id}/homework", { params: { path: { id }, query: { page, size: COLUMNS } } }),
      ),
    placeholderData: keepPreviousData,
    refetchInterval: 20 * SECOND,
  });
  if (query.data?.total === 0) return null;
  return (
    <Panel
      title={t("Who has done what")}
      aside={<Anchor href={`/api/groups/${id}/homework.csv`}>{t("Download as CSV")}</Anchor>}
    >
      <Loaded query={query}>
        {(homework) => (
          <>
            <HomeworkTable {...homework} />
            <Pager list={homework} onChange={turnTo} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

/** A leader finds those that have closed in the table. */
function Closed({ groupId }: { groupId: string }): ReactNode {
  const [page, turnTo] = usePageInAddress("closed");
  const { data, dataUpdatedAt } = useEvents({ groupId, status: "closed", sort: "desc", size: CARDS, page });
  if (!data?.total) return null;
  return (
    <Panel title={t("Earlier homework")}>
      <EventCards events={data.items} readAt={dataUpdatedAt} />
      <Pager list={data} onChange={turnTo} />
    </Panel>
  );
}

export default function GroupSection({
  group: { id: groupId, mayLead },
}: {
  group: { id: string; mayLead: boolean };
}): ReactNode {
  const open = useEvents({ groupId, status: "open", sort: "asc", size: 100 });
  const upcoming = useEvents({ groupId, status: "upcoming", sort: "asc", size: 100 });
  return (
    <>
      <Panel
        title={t("Homework")}
        aside={
          mayLead && (
            <Button component={Link} to={`${PAGES.newEvent}?groupId=${groupId}&format=quiz`}>
              {t("Set homework")}
            </Button>
          )
        }
      >
        <Loaded query={open}>
          {({ items }) => {
            const all = [...items, ...(upcoming.data?.items ?? [])];
            if (all.length > 0) return <EventCards events={all} readAt={open.dataUpdatedAt} />;
            return (
              <Text c="dimmed">
                {mayLead
                  ? t("Nothing is open. Set a quiz or any other game, and see here who has done it.")
                  : t("Nothing to do right now.")}
              </Text>
            );
          }}
        </Loaded>
      </Panel>
      {mayLead ? <WhoHasDoneWhat id={groupId} /> : <Closed groupId={groupId} />}
    </>
  );
}
