import { Affix, Anchor, Notification, Text } from "@mantine/core";
import { useMediaQuery } from "@mantine/hooks";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Link, useLocation } from "react-router";
import { refresh } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { t } from "#platform/public/ui.ts";
import type { NoticeView } from "../contract.ts";
import type { NoticeKinds } from "./unread.ts";

const SHOWN_FOR = 12 * SECOND;
/** Those of the site's own pages that have no game and no form. A notice pops up nowhere else, unless its kind says so. */
const QUIET_PAGES =
  /^\/(|user|wallet|challenges|groups|(leaderboards|seasons|events(?!\/new))(\/[^/]+)?|players\/[^/]+)$/;
const PHONE = "(max-width: 759px)";

interface PopupProps {
  kinds: NoticeKinds;
  unread: NoticeView[];
  markRead(read: NoticeView[]): void;
}

/** Calls back whenever these notices are others than before, and there are any. */
function useArrival(notices: NoticeView[], hear: () => void): void {
  const [ids, onArrival] = [notices.map(({ id }) => id).join(), useEffectEvent(hear)];
  useEffect(() => void (ids && onArrival()), [ids]);
}

/** Shows the newest unread notice that may cover this page, together with those that say the same. */
export function Popup({ kinds, unread, markRead }: PopupProps): ReactNode {
  const location = useLocation();
  useArrival(unread, () =>
    refresh(...new Set(unread.flatMap(({ code }) => kinds.get(code)?.refreshes ?? []))),
  );
  const seen = unread.filter((notice) => kinds.get(notice.code)?.isSeenAt?.(location, notice));
  useArrival(seen, () => markRead(seen));

  // A phone's home page has no room that is free of tiles, and lists what is waiting itself.
  const isFull =
    useMediaQuery(PHONE, undefined, { getInitialValueInEffect: false }) && location.pathname === "/";
  const mayCover = (code: string): boolean =>
    !isFull &&
    kinds.has(code) &&
    [QUIET_PAGES, kinds.get(code)?.pages].some((pages) => pages?.test(location.pathname));
  const waiting = unread.filter((notice) => !seen.includes(notice) && mayCover(notice.code));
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
          closeButtonProps={{ "aria-label": t("Close") }}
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
