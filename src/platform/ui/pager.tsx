import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { List } from "../http/contract.ts";
import { t } from "../languages/current.ts";

export function Pager({ list, onChange }: { list: List<unknown>; onChange(page: number): void }): ReactNode {
  const { page, size, total } = list;
  const pages = Math.ceil(total / size);
  if (pages <= 1 && page === 1) return null;
  if (page > pages) {
    return (
      <Button variant="default" mx="auto" onClick={() => onChange(1)}>
        {t("No such page. Go to the first")}
      </Button>
    );
  }
  return (
    <Group justify="center">
      {page > 1 && (
        <Button variant="default" size="xs" onClick={() => onChange(page - 1)}>
          {t("page|Previous")}
        </Button>
      )}
      <Text size="sm" c="dimmed">
        {t("Page {page, number} of {pages, number}", { page, pages })}
      </Text>
      {page < pages && (
        <Button variant="default" size="xs" onClick={() => onChange(page + 1)}>
          {t("page|Next")}
        </Button>
      )}
    </Group>
  );
}
