import { Anchor, CloseButton } from "@mantine/core";
import { useElementSize, useMediaQuery } from "@mantine/hooks";
import { type ReactNode, type Ref, useEffect, useLayoutEffect, useRef } from "react";
import { Link } from "react-router";
import { type ApiError, refresh } from "#platform/public/client.ts";
import { formatNumber, formatSeconds, Icon, type IconName, PageTitle } from "#platform/public/ui.ts";
import { ContestStrip } from "#play/public/ui.ts";
import { useSignInLinks } from "#site/public/client.ts";
import classes from "./game.module.css";
import { useSettings } from "./settings.ts";
import { focusTable } from "./table/keys.ts";
import table from "./table/table.module.css";

/** Below them, as the style sheet has it. */
const NOTICES_MARGIN = 8;

interface ToolProps {
  icon: IconName;
  children: string;
  /** Why it cannot be used now. */
  whyNot?: string | false;
  onClick(): void;
}

export function Tool({ icon, children, whyNot, onClick }: ToolProps): ReactNode {
  return (
    <button
      type="button"
      className={classes.tool}
      aria-disabled={Boolean(whyNot)}
      title={whyNot || undefined}
      onClick={whyNot ? undefined : onClick}
    >
      <Icon name={icon} />
      {children}
    </button>
  );
}

interface NoticeProps {
  /** One that stays can be closed, since it may lie over the cards. */
  onClose?(): void;
  closeLabel?: string;
  children: ReactNode;
}

export function Notice({ onClose, closeLabel = "Close", children }: NoticeProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const notice = box.current;
    return () => {
      if (notice?.contains(document.activeElement)) focusTable();
    };
  }, []);
  return (
    <div ref={box} className={classes.notice}>
      {children}
      {onClose && <CloseButton variant="transparent" c="white" aria-label={closeLabel} onClick={onClose} />}
    </div>
  );
}

/** For `noticesRef`, and how much of the table the notices then lie over. In a low window they stand beside it. */
export function useNoticesCover(): [ref: Ref<HTMLDivElement>, pixels: number] {
  const { ref, height } = useElementSize<HTMLDivElement>();
  return [ref, useMediaQuery("(max-height: 479.9px)") ? 0 : height + NOTICES_MARGIN];
}

interface RoomProps {
  heading: string;
  contestId: string | null;
  /** The running total, so that a move is seen to count below 0 too. */
  points: number;
  moves: number;
  seconds: number;
  tools: ReactNode;
  notices: ReactNode;
  noticesRef?: Ref<HTMLDivElement>;
  /** A second bar, under the cards. */
  footer?: ReactNode;
  children: ReactNode;
}

/** The felt that fills the window, with the score and the tools around the cards. */
export function Room({
  heading,
  contestId,
  points,
  moves,
  seconds,
  tools,
  notices,
  noticesRef,
  footer,
  children,
}: RoomProps): ReactNode {
  const { cloth, back, fourColours, leftHanded } = useSettings();
  const room = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // On a phone's side the room takes the header's space too, so it is brought into view whenever its size changes.
    const observer = new ResizeObserver(([entry]) => entry?.target.scrollIntoView({ block: "end" }));
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, []);
  const reload = (): void => void refresh("solitaire");
  const figures = { Score: formatNumber(points), Time: formatSeconds(seconds), Moves: formatNumber(moves) };
  return (
    <div
      ref={room}
      className={`${classes.room} ${table.felt}`}
      data-cloth={cloth}
      data-back={back}
      data-four-colours={fourColours || undefined}
      data-left-handed={leftHanded || undefined}
    >
      <PageTitle>Solitaire</PageTitle>
      <div className={classes.bar}>
        {contestId && <ContestStrip id={contestId} onSettled={reload} onResume={reload} />}
        <div>
          <dl className={classes.readout}>
            {Object.entries(figures).map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd data-figure={label}>{value}</dd>
              </div>
            ))}
          </dl>
          <h1 className={classes.mode}>{heading}</h1>
          <div className={classes.tools}>{tools}</div>
        </div>
      </div>
      <div className={classes.stage}>{children}</div>
      <div ref={noticesRef} className={classes.notices} role="status">
        {notices}
      </div>
      {footer && (
        <div className={`${classes.bar} ${classes.footer}`}>
          <div>{footer}</div>
        </div>
      )}
    </div>
  );
}

/** Why the moves in the outbox have not arrived, and what will get them there. */
export function Delay({ trouble: { status, reply } }: { trouble: ApiError }): ReactNode {
  const { login } = useSignInLinks();
  const isOtherUser = reply.code === "auth/other-user" || reply.code === "solitaire/not-yours";
  if (status === 403 && !isOtherUser) return <span>{reply.error} Your moves are kept.</span>;
  if (status !== 401 && !isOtherUser)
    return <span>Reconnecting. Your moves are kept, and sent when the server answers.</span>;
  return (
    <span>
      {isOtherUser ? "Someone else is logged in now." : "You are logged out."} Your moves are kept until you{" "}
      <Anchor component={Link} to={login} inherit c="inherit" underline="always">
        log in again
      </Anchor>
      .
    </span>
  );
}
