import { type ReactNode, useEffect, useState } from "react";
import type { Socket } from "socket.io-client";
import type { PartyReactions } from "../../contract.ts";
import { Face } from "../face.tsx";
import { ReactionPicture } from "../reaction-picture.tsx";
import classes from "./screen.module.css";

const MOST_FLOATING = 24;
/** As the stylesheet has it. */
const FLOAT_MS = 3200;
/** Steps of the golden ratio spread any number of them evenly. */
const SPREAD = 0.618;
const EDGE = 0.16;

type Floating = PartyReactions["reactions"][number] & { key: number };

/** With `isAtEdges`, they keep clear of a question in the middle. */
export function Reactions({ socket, isAtEdges }: { socket: Socket; isAtEdges: boolean }): ReactNode {
  const [floating, setFloating] = useState<Floating[]>([]);
  useEffect(() => {
    let count = 0;
    function hear({ reactions }: PartyReactions): void {
      const fresh = reactions.map((each) => ({ ...each, key: count++ }));
      setFloating((all) => [...all, ...fresh].slice(0, MOST_FLOATING));
      setTimeout(() => setFloating((all) => all.filter((each) => !fresh.includes(each))), FLOAT_MS);
    }
    socket.on("party:reactions", hear);
    return () => void socket.off("party:reactions", hear);
  }, [socket]);

  return (
    <div aria-hidden="true" className={classes.reactions}>
      {floating.map(({ key, userId, reaction }) => {
        const share = ((key + 1) * SPREAD) % 1;
        const across = isAtEdges ? share * EDGE + (share < 0.5 ? 0 : 1 - EDGE) : share;
        return (
          <span
            key={key}
            data-reaction={reaction}
            style={{ left: `${across * 93}%`, bottom: `${8 + (key % 4) * 3}%` }}
          >
            <ReactionPicture reaction={reaction} />
            <Face userId={userId} size="0.5em" />
          </span>
        );
      })}
    </div>
  );
}
