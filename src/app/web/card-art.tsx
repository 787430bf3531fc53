import { type ComponentType, type ReactNode, Suspense } from "react";
import classes from "./home.module.css";

/** It holds its place while the picture loads. */
export function CardArt({ Art }: { Art: ComponentType }): ReactNode {
  return (
    <div className={classes.art}>
      <Suspense>
        <Art />
      </Suspense>
    </div>
  );
}
