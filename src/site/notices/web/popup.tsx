import { Affix, Anchor, Notification, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Link, useLocation } from "react-router";
import { api, call, type NoticeKind, refresh } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { useSocketEvents } from "../../accounts/web/socket.ts";
import type { NoticeNews, NoticeView } from "../contract.ts";

/** Nothing announces a derived notice. */
const ASKED_EVERY = 20 * SECOND;
const SHOWN_FOR = 12 * SECOND;
const QUERY = { status: "unread", size: 50 } as const;

/** The unread notices, and a function that marks some as read. They go at once, and come back if that fails. */
function useUnread(): [NoticeView[], (read: NoticeView[]) => void] {
  const reload = (): void => void refresh("notices");
  useSocketEvents<NoticeNews>({ connect: reload, "notices:changed": reload });
  const { data, dataUpdatedAt } = useQuery({
    queryKey: ["notices"],
    queryFn: () => call(api.GET("/api/notices", { params: { query: QUERY } })),
    refetchInterval: ASKED_EVERY,
  });
  /** Each is hidden from the lists that were loaded before its request ended. */
  const [hiddenUntil, setHiddenUntil] = useState<Record<string, number>>({});
  function markRead(read: NoticeView[]): void {
    const ids = read.map(({ id }) => id);
    const hide = (until: number): void =>
      setHiddenUntil((before) => ({ ...before, ...Object.fromEntries(ids.map((id) => [id, until])) }));
    const ended = (): void => hide(Date.now() + SECOND);
    hide(Infinity);
    call(api.POST("/api/notices/read", { body: { ids } })).then(ended, ended);
  }
  return [data?.items.filter(({ id }) => dataUpdatedAt > (hiddenUntil[id] ?? 0)) ?? [], markRead];
}

/** Calls back whenever these notices are others than before, and there are any. */
function useArrival(notices: NoticeView[], hear: () => void): void {
  const [ids, onArrival] = [notices.map(({ id }) => id).join(), useEffectEvent(hear)];
  useEffect(() => void (ids && onArrival()), [ids]);
}

/** Shows the newest unread notice that may cover this page, together with those that say the same. */
export default function Popup({ kinds }: { kinds: ReadonlyMap<string, NoticeKind> }): ReactNode {
  const location = useLocation();
  const [unread, markRead] = useUnread();
  useArrival(unread, () =>
    refresh(...new Set(unread.flatMap(({ code }) => kinds.get(code)?.refreshes ?? []))),
  );
  const seen = unread.filter((notice) => kinds.get(notice.code)?.isSeenAt?.(location, notice));
  useArrival(seen, () => markRead(seen));

  const waiting = unread.filter(
    (notice) => !seen.includes(notice) && kinds.get(notice.code)?.pages.test(location.pathname),
  );
  const [notice] = waiting;
  const kind = notice && kinds.get(notice.code);
  const alike = waiting.filter(({ code, link }) => code === notice?.code && link === notice.link);
  const dismiss = (): void => markRead(alike);

  const expire = useEffectEvent(() => document.hidden || dismiss());
  const passingId = kind?.isPassing && notice?.id;
  useEffect(() => {
    if (!passingId) return;
    const timer = setInterval(() => expire(), SHOWN_FOR);
    return () => clearInterval(timer);
  }, [passingId]);

  const words = notice && kind?.words(notice.values, alike.length);
  return (
    <Affix position={{ bottom: 16, left: 16 }} maw="min(420px, 100vw - 32px)" zIndex={90} aria-live="polite">
      {notice && words && (
        <Notification
          role="note"
          title={words.title}
          styles={{ title: { whiteSpace: "normal", overflowWrap: "anywhere" } }}
          withBorder
          closeButtonProps={{ "aria-label": "Close" }}
          onClose={dismiss}
        >
          {words.quote && (
            <Text size="sm" lineClamp={2} c="var(--mantine-color-text)">
              {words.quote}
            </Text>
          )}
          <Anchor component={Link} to={notice.link} onClick={dismiss}>
            {words.action}
          </Anchor>
        </Notification>
      )}
    </Affix>
  );
}
