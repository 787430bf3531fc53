import type { ReactNode } from "react";
import { Face } from "./face.tsx";
import classes from "./party.module.css";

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
