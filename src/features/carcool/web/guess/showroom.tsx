import { type ReactNode, useState } from "react";
import type { ShownCar } from "../../rules/guess.ts";
import classes from "./guess.module.css";

/** The car's photo, or its drawing under a spotlight, also when the photo has been deleted since. */
export function Showroom({ car: { photo, drawing } }: { car: ShownCar }): ReactNode {
  const [lost, setLost] = useState<string | null>(null);
  const isDrawn = photo === null || photo === lost;
  return (
    <div className={classes.showroom} data-drawn={isDrawn}>
      <img key={drawing} src={isDrawn ? drawing : photo} alt="" onError={() => setLost(photo)} />
    </div>
  );
}
