import { memo, type ReactNode } from "react";
import { drawFace } from "#site/public/shared.ts";
import classes from "./party.module.css";

interface FaceProps {
  userId: string;
  /** A CSS length, or pixels. */
  size: string | number;
}

/** A player's character, the same on their phone and on the wall. It is decoration: put the name beside it. */
export const Face = memo(function Face({ userId, size }: FaceProps): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 64 64"
      style={{ width: size, height: size, flex: "none" }}
      dangerouslySetInnerHTML={{ __html: drawFace(userId) }}
    />
  );
});

/** A row of characters, as a picture of a party. */
export function Crowd(): ReactNode {
  return (
    <div className={classes.crowd} aria-hidden="true">
      {["pole", "apex", "slipstream", "chicane", "paddock"].map((seed) => (
        <Face key={seed} userId={seed} size="100%" />
      ))}
    </div>
  );
}
