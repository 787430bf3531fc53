import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Trans } from "#platform/public/ui.ts";
import { Face } from "../face.tsx";
import { type Callout, calloutOf, seenIn } from "./callouts.ts";
import type { Racer } from "./order.ts";
import classes from "./round.module.css";
import { play } from "./sounds.ts";

const LOOK_EVERY_MS = 1000;
const SHOWN_MS = 4000;

interface CommentaryProps {
  racers: Racer[];
  /** Shown while there is nothing to call out. */
  children: ReactNode;
}

export function Commentary({ racers, children }: CommentaryProps): ReactNode {
  const seen = useRef(seenIn(racers));
  const [shown, setShown] = useState<Callout & { at: number }>();
  const look = useEffectEvent(() => {
    const callout = calloutOf(seen.current, racers);
    seen.current = seenIn(racers, seen.current);
    if (callout) {
      setShown({ ...callout, at: Date.now() });
      play(callout.kind);
    } else if (shown && Date.now() - shown.at > SHOWN_MS) setShown(undefined);
  });
  useEffect(() => {
    const timer = setInterval(() => look(), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  if (!shown) return children;
  const { nickname, others } = shown;
  return (
    <p key={shown.at} className={classes.callout} data-kind={shown.kind}>
      <Face userId={shown.userId} size="1.3em" />
      {shown.kind === "lead" ? (
        <Trans
          id="<name>{nickname}</name> takes the lead!"
          values={{ nickname }}
          components={{ name: <bdi /> }}
        />
      ) : (
        <Trans
          id="{others, plural, =0 {<name>{nickname}</name> is done!} other {<name>{nickname}</name> and # more are done!}}"
          values={{ nickname, others }}
          components={{ name: <bdi /> }}
        />
      )}
    </p>
  );
}
