import { Anchor, CloseButton, Menu } from "@mantine/core";
import { useElementSize, useMediaQuery } from "@mantine/hooks";
import { type ReactNode, type Ref, useEffect, useLayoutEffect, useRef } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { type ApiError, refresh } from "#platform/public/client.ts";
import {
  formatNumber,
  formatSeconds,
  Icon,
  type IconName,
  PageTitle,
  Trans,
  t,
} from "#platform/public/ui.ts";
import { ContestStrip } from "#play/public/ui.ts";
import { useSignInLinks } from "#site/public/client.ts";
import classes from "./game.module.css";
import { useSettings } from "./settings.ts";
import { focusTable } from "./table/keys.ts";
import table from "./table/table.module.css";

/** Below them, as the style sheet has it. */
const NOTICES_MARGIN = 8;

export interface ToolProps {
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

/** A phone has room for this many buttons, the last of which is a menu with the rest. */
const PHONE_BUTTONS = 4;

/** On a phone, those that are not `isMain` go into a menu. */
export function Tools({ tools }: { tools: (ToolProps & { isMain?: boolean })[] }): ReactNode {
  const isPhone = useMediaQuery("(max-width: 699.9px), (max-height: 479.9px)", undefined, {
    getInitialValueInEffect: false,
  });
  const rest = isPhone && tools.length > PHONE_BUTTONS ? tools.filter(({ isMain }) => !isMain) : [];
  return (
    <>
      {tools.map((tool) => !rest.includes(tool) && <Tool key={tool.icon} {...tool} />)}
      {rest.length > 0 && (
        <Menu position="bottom-end" preventPositionChangeWhenVisible={false}>
          <Menu.Target>
            <button type="button" className={classes.tool}>
              <Icon name="more" />
              {t("More")}
            </button>
          </Menu.Target>
          <Menu.Dropdown>
            {rest.map(({ icon, children, whyNot, onClick }) => (
              <Menu.Item
                key={icon}
                mih={44}
                leftSection={<Icon name={icon} />}
                disabled={Boolean(whyNot)}
                title={whyNot || undefined}
                onClick={onClick}
              >
                {children}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
    </>
  );
}

interface NoticeProps {
  /** One that stays can be closed, since it may lie over the cards. */
  onClose?(): void;
  closeLabel?: string;
  children: ReactNode;
}

export function Notice({ onClose, closeLabel = t("Close"), children }: NoticeProps): ReactNode {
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

interface Figure {
  /** In English. */
  name: string;
  value: string;
}

/** `points` is the running total, so that a move is seen to count below 0 too. */
export function gameFigures(points: number, seconds: number, moves: number): Figure[] {
  return [
    { name: msg("Score"), value: formatNumber(points) },
    { name: msg("Time"), value: formatSeconds(seconds) },
    { name: msg("Moves"), value: formatNumber(moves) },
  ];
}

interface RoomProps {
  heading: string;
  contestId: string | null;
  figures: Figure[];
  isPuzzle?: boolean;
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
  figures,
  isPuzzle,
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

  return (
    <div
      ref={room}
      className={`${classes.room} ${table.felt}`}
      data-cloth={cloth}
      data-back={back}
      data-puzzle={isPuzzle || undefined}
      data-four-colours={fourColours || undefined}
      data-left-handed={leftHanded || undefined}
    >
      <PageTitle>{t("Solitaire")}</PageTitle>
      <div className={classes.bar}>
        {contestId && <ContestStrip id={contestId} onSettled={reload} onResume={reload} />}
        <div>
          <dl className={classes.readout}>
            {figures.map(({ name, value }) => (
              <div key={name}>
                <dt>{t(name)}</dt>
                <dd data-figure={name}>{value}</dd>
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
  if (status === 403 && !isOtherUser)
    return (
      <span>
        {reply.error} {t("Your moves are kept.")}
      </span>
    );
  if (status !== 401 && !isOtherUser)
    return <span>{t("Reconnecting. Your moves are kept, and sent when the server answers.")}</span>;
  return (
    <span>
      {isOtherUser ? t("Someone else is logged in now.") : t("You are logged out.")}{" "}
      <Trans
        id="Your moves are kept until you <link>log in again</link>."
        components={{ link: <Anchor component={Link} to={login} inherit c="inherit" underline="always" /> }}
      />
    </span>
  );
}
