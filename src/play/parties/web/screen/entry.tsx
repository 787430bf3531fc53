import { memo, type ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { clamp } from "#kernel/numbers.ts";
import { t } from "#platform/public/ui.ts";
import classes from "./field.module.css";
import { Fitted } from "./fitted.tsx";
import { Portrait } from "./portrait.tsx";

const MARKS = {
  finished: { label: msg("Finished"), path: "m5 13 4.5 4.5L19 7" },
  ready: { label: msg("Ready"), path: "m5 13 4.5 4.5L19 7" },
  away: { label: msg("Disconnected"), path: "M3 10q9-8 18 0M7 14q5-4 10 0M12 18v.1M5 20 19 4" },
  up: { label: msg("Moved up"), path: "M12 19V6M6 11l6-6 6 6" },
  down: { label: msg("Moved down"), path: "M12 5v13M6 13l6 6 6-6" },
};
export type MarkName = keyof typeof MARKS;

interface EntryProps {
  userId: string;
  nickname: string;
  place?: number;
  mark?: MarkName;
  /** How full its bar is, from 0 to 1. */
  share?: number;
  /** The figures at its end. */
  children?: ReactNode;
}

function MarkedFace({ userId, mark }: Pick<EntryProps, "userId" | "mark">): ReactNode {
  return (
    <span className={classes.face}>
      <Portrait id={userId} />
      {mark && (
        <svg role="img" aria-label={t(MARKS[mark].label)} viewBox="0 0 24 24" className={classes.mark}>
          <path d={MARKS[mark].path} />
        </svg>
      )}
    </span>
  );
}

/** A player in a crowd. */
export const Chip = memo(function Chip({
  userId,
  nickname,
  place,
  mark,
  share,
  children,
}: EntryProps): ReactNode {
  return (
    <div className={classes.chip} data-mark={mark}>
      {share !== undefined && <i style={{ width: `${clamp(share, 0, 1) * 100}%` }} />}
      {place !== undefined && <span className={classes.place}>{place || "–"} </span>}
      <MarkedFace userId={userId} mark={mark} />
      <Fitted least={0.72}>{nickname}</Fitted>
      {children !== undefined && <span className={classes.figure}> {children}</span>}
    </div>
  );
});

/** A leader, whose character rides the end of their bar. */
export function Lane(props: EntryProps & { hasFinishLine?: boolean }): ReactNode {
  const { userId, nickname, place, mark, share = 0, hasFinishLine, children } = props;
  return (
    <div className={classes.lane} data-mark={mark} data-place={place}>
      <span className={classes.medal}>{place || "–"} </span>
      <Fitted>{nickname}</Fitted>
      <span className={classes.track} data-finish={hasFinishLine}>
        <span className={classes.runner} style={{ width: `${clamp(share, 0, 1) * 100}%` }}>
          <MarkedFace userId={userId} mark={mark} />
        </span>
      </span>
      <span className={classes.tile}> {children}</span>
    </div>
  );
}

/** A lane's figure, with a word beside it. */
export function Score({ children, note }: { children: string; note: string }): ReactNode {
  return (
    <span className={classes.score}>
      <b>{children}</b> <small>{note}</small>
    </span>
  );
}
