import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import classes from "./printout.module.css";

/** Never on the screen. While it is there, printing gives it and nothing else. */
export function Printout({ children }: { children: ReactNode }): ReactNode {
  return createPortal(<div className={classes.printout}>{children}</div>, document.body);
}
