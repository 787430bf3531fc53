import { ColorSwatch, Group, Progress, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { currentLanguage, Figures, Panel, t } from "#platform/public/ui.ts";
import type { Overview } from "../../contract.ts";

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.max(Math.floor(Math.log2(bytes) / 10), 1), 4);
  const amount = bytes / 1024 ** power;
  const size = amount.toLocaleString(currentLanguage(), { maximumFractionDigits: amount < 10 ? 1 : 0 });
  return t("{power, select, 1 {{size} KB} 2 {{size} MB} 3 {{size} GB} other {{size} TB}}", { power, size });
}

interface StorageProps {
  storage: Overview["storage"];
  schedule: Overview["backups"]["schedule"];
}

const SHARES = {
  database: { name: msg("Database"), color: "var(--mantine-primary-color-filled)" },
  others: { name: msg("Other files"), color: "var(--mantine-color-navy-4)" },
  free: { name: msg("disk|Free"), color: "var(--line)" },
};

export function Storage({ storage: { bytes, disk }, schedule }: StorageProps): ReactNode {
  const figures = {
    [t(SHARES.database.name)]: formatBytes(bytes),
    ...(schedule && { [t("Backups")]: formatBytes(schedule.bytes) }),
    ...(disk && { [t(SHARES.free.name)]: formatBytes(disk.free) }),
  };
  const used = disk ? (100 * (disk.size - disk.free)) / disk.size : 0;
  // A sliver at least, so that it can be found on a large disk.
  const own = disk ? Math.max((100 * bytes) / disk.size, 1) : 0;
  return (
    <Panel title={t("Storage")}>
      <Figures figures={figures} />
      {disk && (
        <>
          <Progress.Root size={24} bg={SHARES.free.color}>
            <Progress.Section value={own} aria-label={t("The database's share of the disk")} />
            <Progress.Section
              value={Math.max(used - own, 0)}
              color={SHARES.others.color}
              aria-label={t("Other files' share")}
            />
          </Progress.Root>
          <Group gap="md" aria-hidden="true">
            {Object.values(SHARES).map(({ name, color }) => (
              <Group key={name} gap={6}>
                <ColorSwatch size={12} color={color} withShadow={false} />
                <Text size="sm">{t(name)}</Text>
              </Group>
            ))}
          </Group>
        </>
      )}
      <Text c="dimmed">
        {t("The database holds the pictures too.")}{" "}
        {disk &&
          t("Its disk of {size} is {share, number, percent} full.", {
            size: formatBytes(disk.size),
            share: used / 100,
          })}
      </Text>
    </Panel>
  );
}
