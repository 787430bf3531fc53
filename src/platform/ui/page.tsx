import { Group, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./ui.module.css";

export function PageTitle({ children }: { children: string }): ReactNode {
  return <title>{`${children} · Pitstop`}</title>;
}

interface PageProps {
  title: string;
  lead?: ReactNode;
  /** Shown beside the title. */
  aside?: ReactNode;
  width?: number;
  children: ReactNode;
}

/** A column of the site's width, with the page's name in the browser's tab. The heading is the caller's. */
export function Column({ title, width = 1120, children }: Omit<PageProps, "lead" | "aside">): ReactNode {
  return (
    <Stack className={classes.page} maw={width} gap="lg">
      <PageTitle>{title}</PageTitle>
      {children}
    </Stack>
  );
}

export function Page({ title, lead, aside, width, children }: PageProps): ReactNode {
  return (
    <Column title={title} width={width}>
      <Group justify="space-between" align="end">
        <div>
          <Title>{title}</Title>
          {lead && <Text c="dimmed">{lead}</Text>}
        </div>
        {aside}
      </Group>
      {children}
    </Column>
  );
}

export function Panel({
  title,
  aside,
  children,
}: {
  title?: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack component="section" className={classes.panel} gap="md">
      {title && (
        <Group justify="space-between">
          <Title order={2} size="h3">
            {title}
          </Title>
          {aside}
        </Group>
      )}
      {children}
    </Stack>
  );
}

/** Large numbers, each under its name. */
export function Figures({ figures }: { figures: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className={classes.figures}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
