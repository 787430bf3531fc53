import { Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call, type NoticeKind, refresh, useAction } from "#platform/public/client.ts";
import {
  ActionButton,
  Empty,
  formatMoment,
  Icon,
  Loaded,
  Page,
  Pager,
  Panel,
  Rows,
  t,
  usePageInAddress,
} from "#platform/public/ui.ts";
import { Member } from "../../accounts/web/member.tsx";
import type { NoticeView } from "../contract.ts";
import classes from "./notices.module.css";
import { type NoticeKinds, sendRead } from "./unread.ts";

/** The most that one request can list, or mark. */
const AT_ONCE = 100;

async function readAll(): Promise<void> {
  const query = { status: "unread", size: AT_ONCE } as const;
  const { items, total } = await call(api.GET("/api/notices", { params: { query } }));
  await sendRead(items);
  await (total > AT_ONCE && items.length > 0 ? readAll() : refresh("notices"));
}

function Row({ notice, kind }: { notice: NoticeView; kind: NoticeKind }): ReactNode {
  const { title, quote } = kind.words(notice.values, 1);
  return (
    <li>
      <Link to={notice.link} onClick={() => notice.read || sendRead([notice]).catch(() => {})}>
        {notice.read ? (
          <span className={classes.mark} />
        ) : (
          <span className={classes.mark} role="img" aria-label={t("Unread")} />
        )}
        <div className={classes.words}>
          <Text fw={notice.read ? 500 : 800}>{title}</Text>
          {quote && (
            <Text size="sm" lineClamp={2}>
              {quote}
            </Text>
          )}
          <Text size="sm" c="dimmed">
            {formatMoment(notice.date)}
          </Text>
        </div>
        <Icon name="forward" />
      </Link>
    </li>
  );
}

function Inbox({ kinds }: { kinds: NoticeKinds }): ReactNode {
  const [page, setPage] = usePageInAddress("page");
  const list = useQuery({
    queryKey: ["notices", page],
    queryFn: () => call(api.GET("/api/notices", { params: { query: { page } } })),
    placeholderData: keepPreviousData,
  });
  const markAll = useAction({ mutationFn: readAll });
  return (
    <Page
      title={t("Inbox")}
      width={720}
      aside={
        list.data?.items.some(({ read }) => !read) && (
          <ActionButton action={markAll} variant="default">
            {t("Mark all as read")}
          </ActionButton>
        )
      }
    >
      <Panel>
        <Loaded query={list}>
          {(found) =>
            found.total === 0 ? (
              <Empty action={t("Play something")} to="/">
                {t("Nothing yet. Duels, events, beaten laps and answers to your comments arrive here.")}
              </Empty>
            ) : (
              <>
                <Rows>
                  {found.items.map((notice) => {
                    const kind = kinds.get(notice.code);
                    return kind && <Row key={notice.id} notice={notice} kind={kind} />;
                  })}
                </Rows>
                <Pager list={found} onChange={setPage} />
              </>
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}

export default function InboxPage({ kinds }: { kinds: NoticeKinds }): ReactNode {
  return (
    <Member needs="user">
      <Inbox kinds={kinds} />
    </Member>
  );
}
