import { ColorSwatch, Group, Progress, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Figures, Panel } from "#platform/public/ui.ts";
import type { Overview } from "../../contract.ts";

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.max(Math.floor(Math.log2(bytes) / 10), 1), 4);
  const amount = bytes / 1024 ** power;
  return `${amount.toLocaleString("en", { maximumFractionDigits: amount < 10 ? 1 : 0 })} ${" KMGT"[power]}B`;
}

interface StorageProps {
  storage: Overview["storage"];
  schedule: Overview["backups"]["schedule"];
}

const SHARES = {
  Database: "var(--mantine-primary-color-filled)",
  "Other files": "var(--mantine-color-navy-4)",
  Free: "var(--line)",
};

export function Storage({ storage: { bytes, disk }, schedule }: StorageProps): ReactNode {
  const figures = {
    Database: formatBytes(bytes),
    ...(schedule && { Backups: formatBytes(schedule.bytes) }),
    ...(disk && { Free: formatBytes(disk.free) }),
  };
  const used = disk ? (100 * (disk.size - disk.free)) / disk.size : 0;
  // A sliver at least, so that it can be found on a large disk.
  const own = disk ? Math.max((100 * bytes) / disk.size, 1) : 0;
  return (
    <Panel title="Storage">
      <Figures figures={figures} />
      {disk && (
        <>
          <Progress.Root size={24} bg={SHARES.Free}>
            <Progress.Section value={own} aria-label="The database's share of the disk" />
            <Progress.Section
              value={Math.max(used - own, 0)}
              color={SHARES["Other files"]}
              aria-label="Other files' share"
            />
          </Progress.Root>
          <Group gap="md" aria-hidden="true">
            {Object.entries(SHARES).map(([name, color]) => (
              <Group key={name} gap={6}>
                <ColorSwatch size={12} color={color} withShadow={false} />
                <Text size="sm">{name}</Text>
              </Group>
            ))}
          </Group>
        </>
      )}
      <Text c="dimmed">
        The database holds the pictures too.
        {disk && ` Its disk of ${formatBytes(disk.size)} is ${Math.round(used)}% full.`}
      </Text>
    </Panel>
  );
}
