import { Affix, Anchor, Notification, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { refresh } from "#platform/public/client.ts";
import { useSocketEvents } from "#site/public/client.ts";
import type { CommentNews } from "../../talking-contract.ts";
import { markRead, useUnread } from "./unread.ts";

/** Elsewhere it could cover a game or a form. */
const CALM_PAGES = /^\/(|allcars|cartable|lists|(car|rating|players)\/[^/]+)$/;

/** Tells a rating's author of new comments, on any device, until they are read or dismissed. */
export default function Notice(): ReactNode {
  const { pathname } = useLocation();
  const reload = (): void => void refresh("comments");
  useSocketEvents<CommentNews>({ connect: reload, "carcool:comments": reload });
  const unread = useUnread().filter(({ ratingId }) => pathname !== `/rating/${ratingId}`);
  const [newest] = unread;
  if (!newest || !CALM_PAGES.test(pathname)) return null;
  const ids = unread.filter(({ ratingId }) => ratingId === newest.ratingId).map(({ id }) => id);
  return (
    <Affix
      position={{ top: "calc(var(--header-height) + 8px)", right: 16 }}
      maw="min(380px, 100vw - 32px)"
      zIndex={90}
    >
      <Notification
        role="status"
        title={`${newest.user.username} commented on your rating of the ${newest.car}`}
        styles={{ title: { whiteSpace: "normal" } }}
        withBorder
        closeButtonProps={{ "aria-label": "Close" }}
        onClose={() => markRead(ids)}
      >
        <Text size="sm" lineClamp={2} c="var(--mantine-color-text)">
          {newest.text}
        </Text>
        <Anchor component={Link} to={`/rating/${newest.ratingId}`}>
          {ids.length > 1 ? `Read ${ids.length} new comments` : "Read it"}
        </Anchor>
      </Notification>
    </Affix>
  );
}
