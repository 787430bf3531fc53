import type { ComponentType, ReactNode } from "react";
import { LazyBoundary } from "#platform/ui/lazy-boundary.tsx";
import classes from "./home.module.css";
import { parts } from "./parts.ts";

type Kind = "Companion" | "HeaderItem" | "Waiting" | "PlayerSection" | "HomeSection" | "ProfileSection";

/** Each part's section of a shared page. One that is still loading holds up no other. */
export function Sections({ kind }: { kind: Kind }): ReactNode {
  return parts.map(({ [kind]: Section }, at) => (
    <LazyBoundary key={at}>{Section && <Section />}</LazyBoundary>
  ));
}

/** It holds its place while the picture loads. */
export function CardArt({ Art }: { Art: ComponentType }): ReactNode {
  return (
    <div className={classes.art}>
      <LazyBoundary>
        <Art />
      </LazyBoundary>
    </div>
  );
}
