import { type ReactNode, Suspense } from "react";
import { parts } from "./parts.ts";

/** Each part's section of a shared page. One that is still loading holds up no other. */
export function Sections({ kind }: { kind: "HeaderItem" | "HomeSection" | "ProfileSection" }): ReactNode {
  return parts.map(({ routes, [kind]: Section }) => (
    <Suspense key={Object.keys(routes)[0]}>{Section && <Section />}</Suspense>
  ));
}
