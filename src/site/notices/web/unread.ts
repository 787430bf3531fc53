import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, call, type NoticeKind, refresh } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { useSocketEvents } from "../../accounts/web/socket.ts";
import type { NoticeNews, NoticeView } from "../contract.ts";

/** By code. */
export type NoticeKinds = ReadonlyMap<string, NoticeKind>;

/** Nothing announces a derived notice. */
const ASKED_EVERY = 20 * SECOND;
const QUERY = { status: "unread", size: 50 } as const;

export function sendRead(read: readonly NoticeView[]): Promise<unknown> {
  return call(api.POST("/api/notices/read", { body: { ids: read.map(({ id }) => id) } }));
}

/** The unread notices, and a function that marks some as read. They go at once, and come back if that fails. */
export function useUnread(): [NoticeView[], (read: NoticeView[]) => void] {
  const reload = (): void => void refresh("notices");
  useSocketEvents<NoticeNews>({ connect: reload, "notices:changed": reload });
  const { data, dataUpdatedAt } = useQuery({
    queryKey: ["notices", "unread"],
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
    sendRead(read).then(ended, ended);
  }
  return [data?.items.filter(({ id }) => dataUpdatedAt > (hiddenUntil[id] ?? 0)) ?? [], markRead];
}
