import { Anchor, Group, Stack, Text, Title } from "@mantine/core";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "react-router";
import { site } from "./site.ts";
import classes from "./ui.module.css";

export function PageTitle({ children }: { children: string }): ReactNode {
  return <title>{`${children} · ${site.name}`}</title>;
}

export interface PageProps {
  title: string;
  lead?: ReactNode;
  /** Shown beside the title. */
  aside?: ReactNode;
  /** Shown above the title. */
  tabs?: ReactNode;
  width?: number;
  children: ReactNode;
}

/** A column of the site's width, with the page's name in the browser's tab. The heading is the caller's. */
export function Column({
  title,
  width = 1120,
  children,
}: Pick<PageProps, "title" | "width" | "children">): ReactNode {
  return (
    <Stack className={classes.page} maw={width} gap="lg">
      <PageTitle>{title}</PageTitle>
      {children}
    </Stack>
  );
}

export function Page({ title, lead, aside, tabs, width, children }: PageProps): ReactNode {
  return (
    <Column title={title} width={width}>
      {tabs}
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
  isWide,
  children,
}: {
  title?: string;
  aside?: ReactNode;
  /** It takes a whole row of the grid that it is in. */
  isWide?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack
      component="section"
      className={classes.panel}
      style={isWide ? { gridColumn: "1 / -1" } : undefined}
      gap="md"
    >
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

/** For a panel's `aside`: where there is more. */
export function PanelLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} to={to}>
      {children}
    </Anchor>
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

/** Side by side where there is room. */
export function Halves({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.halves}>{children}</div>;
}

/** A grid of `li` elements. */
export function Cards({ children }: { children: ReactNode }): ReactNode {
  return <ul className={classes.cards}>{children}</ul>;
}

/** A list of `li` elements. Each holds one link or box, of a picture, words and a label. */
export function Rows(props: ComponentProps<"ul">): ReactNode {
  return <ul {...props} className={classes.rows} />;
}

/** The head of a game's first page: its name and what to do next, beside its picture. */
export function Banner({
  title,
  text,
  art,
  children,
}: {
  title: string;
  text: string;
  art: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={classes.banner}>
      <Stack gap="sm">
        <Title>{title}</Title>
        <Text size="lg">{text}</Text>
        <Group align="start" gap="sm">
          {children}
        </Group>
      </Stack>
      {art}
    </div>
  );
}
