import { CloseButton } from "@mantine/core";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { formatNumber, formatSeconds, Icon, type IconName, PageTitle } from "#platform/public/ui.ts";
import classes from "./game.module.css";
import table from "./table/table.module.css";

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

/** One that stays `isClosable`, since it lies over the cards. */
export function Notice({ isClosable, children }: { isClosable?: boolean; children: ReactNode }): ReactNode {
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return null;
  return (
    <div className={classes.notice}>
      {children}
      {isClosable && (
        <CloseButton variant="transparent" c="white" aria-label="Close" onClick={() => setClosed(true)} />
      )}
    </div>
  );
}

interface RoomProps {
  heading: string;
  score: number;
  moves: number;
  seconds: number;
  tools: ReactNode;
  notices: ReactNode;
  /** A second bar, under the cards. */
  footer?: ReactNode;
  children: ReactNode;
}

/** The felt that fills the window, with the score and the tools around the cards. */
export function Room({
  heading,
  score,
  moves,
  seconds,
  tools,
  notices,
  footer,
  children,
}: RoomProps): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  useEffect(() => {
    room.current?.scrollIntoView({ block: "end" });
  }, []);
  const figures = { Score: formatNumber(score), Time: formatSeconds(seconds), Moves: formatNumber(moves) };
  return (
    <div ref={room} className={`${classes.room} ${table.felt}`}>
      <PageTitle>Solitaire</PageTitle>
      <div className={classes.bar}>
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
      <div className={classes.stage}>
        {children}
        <div className={classes.notices} role="status">
          {notices}
        </div>
      </div>
      {footer && (
        <div className={classes.bar}>
          <div>{footer}</div>
        </div>
      )}
    </div>
  );
}
