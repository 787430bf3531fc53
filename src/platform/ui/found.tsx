import type { ComponentProps, ReactNode } from "react";
import { ApiError } from "./api.ts";
import { DeadEnd } from "./dead-end.tsx";
import { Loaded } from "./states.tsx";

type FoundProps<Data> = ComponentProps<typeof Loaded<Data>> & { action: string; to: string };

/** The page of one thing, or a dead end that leads `to` its list when there is no such thing. */
export function Found<Data>({ query, children, action, to }: FoundProps<Data>): ReactNode {
  if (!(query.error instanceof ApiError && query.error.status === 404))
    return <Loaded query={query}>{children}</Loaded>;
  return (
    <DeadEnd title="Nothing here" action={action} to={to}>
      {query.error.message}
    </DeadEnd>
  );
}
