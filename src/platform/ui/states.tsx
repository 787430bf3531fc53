import { Alert, Button, Center, Loader, Stack, Text } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { t } from "../languages/current.ts";

export function Loading(): ReactNode {
  return (
    <Center p="xl" role="status" aria-label={t("Loading")}>
      <Loader type="dots" />
    </Center>
  );
}

export function Problem({ error, retry }: { error: Error | null; retry?: () => void }): ReactNode {
  if (!error) return null;
  return (
    <Alert color="red">
      <Text fw={600}>{error.message}</Text>
      {retry && (
        <Button mt="xs" variant="default" onClick={retry}>
          {t("Try again")}
        </Button>
      )}
    </Alert>
  );
}

/** Says that there is nothing yet, and offers the next step, unless that is this very page. */
export function Empty({
  children,
  action,
  to,
}: {
  children: ReactNode;
  action: string;
  to: string;
}): ReactNode {
  const { pathname, search } = useLocation();
  return (
    <Stack align="center" gap="sm" py="lg">
      <Text c="dimmed" ta="center">
        {children}
      </Text>
      {to !== pathname + search && (
        <Button component={Link} to={to} variant="default">
          {action}
        </Button>
      )}
    </Stack>
  );
}

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, "data" | "error"> & { refetch(): unknown };
  children(data: Data): ReactNode;
}

/** Shows a query's data, or that it is loading, or why it failed. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Problem error={query.error} retry={() => query.refetch()} /> : <Loading />;
}
