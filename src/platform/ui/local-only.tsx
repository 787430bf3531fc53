import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { t } from "../languages/current.ts";

/** Whether that address works on this computer alone. */
export function isLocalOnly(url: string): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);
}

/** Warns of an address that is meant for others, and that they could not open. */
export function LocalOnly({ url }: { url: string }): ReactNode {
  if (!isLocalOnly(url)) return null;
  return (
    <Text size="sm" c="dimmed">
      {t(
        "Only this computer can reach that address. An admin can open the site to phones, under Admin → Site.",
      )}
    </Text>
  );
}
