import type { ComponentProps, ReactNode } from "react";
import classes from "./practice.module.css";

/** For a format's `Practice` that takes all the room, as a canvas does. */
export function PracticeField({ className = "", ...rest }: ComponentProps<"div">): ReactNode {
  return <div className={`${classes.field} ${className}`} {...rest} />;
}
