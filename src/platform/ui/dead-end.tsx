import { Button, Stack, Text, Title } from "@mantine/core";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "react-router";
import { ApiError } from "../client/api.ts";
import { t } from "../languages/current.ts";
import { Column } from "./page.tsx";
import { Loaded } from "./states.tsx";

function Cone({ x }: { x: number }): ReactNode {
  return (
    <g transform={`translate(${x} 0)`}>
      <path d="M-7 14h14l22 82h-58z" fill="#ec5e04" />
      <path d="M-13 36h26l4 16h-34zM-21 66h42l4 14h-50z" fill="#fff" />
      <rect x={-38} y={94} width={76} height={10} rx={4} fill="#a84100" />
    </g>
  );
}

interface DeadEndProps {
  title: string;
  children: ReactNode;
  action?: string;
  to?: string;
}

/** A whole page that says why there is nothing here, and where to go instead. */
export function DeadEnd({
  title,
  children,
  action = t("Back to the arcade"),
  to = "/",
}: DeadEndProps): ReactNode {
  return (
    <Column title={title} width={560}>
      <Stack align="center" ta="center" py="xl">
        <svg aria-hidden="true" viewBox="0 0 300 120" width={260}>
          <rect y={100} width={300} height={14} rx={7} fill="#343f5c" />
          <Cone x={60} />
          <Cone x={150} />
          <Cone x={240} />
        </svg>
        <Title>{title}</Title>
        <Text c="dimmed">{children}</Text>
        <Button component={Link} to={to} size="md">
          {action}
        </Button>
      </Stack>
    </Column>
  );
}

type FoundProps<Data> = ComponentProps<typeof Loaded<Data>> & { action: string; to: string };

/** The page of one thing, or a dead end that leads `to` its list when there is no such thing. */
export function Found<Data>({ query, children, action, to }: FoundProps<Data>): ReactNode {
  if (!(query.error instanceof ApiError && query.error.status === 404))
    return <Loaded query={query}>{children}</Loaded>;
  return (
    <DeadEnd title={t("Nothing here")} action={action} to={to}>
      {query.error.message}
    </DeadEnd>
  );
}
