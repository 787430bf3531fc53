import { Anchor, SegmentedControl, Text } from "@mantine/core";
import { useOs } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { Trans, t } from "#platform/public/ui.ts";
import classes from "./says.module.css";

const SYSTEMS = [msg("macOS or Linux"), msg("Windows PowerShell")] as const;

/** The line that fetches and starts the terminal client. */
export function Command(): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const usual = SYSTEMS[useOs() === "windows" ? 1 : 0];
  const system = chosen ?? usual;
  const address = `${location.origin}/socket-says.mjs`;
  return (
    <>
      <SegmentedControl
        aria-label={t("System")}
        size="xs"
        color="navy"
        data={SYSTEMS.map((value) => ({ value, label: t(value) }))}
        value={system}
        onChange={setChosen}
      />
      <code className={classes.command}>
        {system === SYSTEMS[0] ? `curl -fsSO ${address} &&` : `curl.exe -fsSO ${address};`} node
        socket-says.mjs
      </code>
      <Text size="sm" c="dimmed">
        <Trans
          id="Or <link>download the file</link> and run it with Node. It is the whole game, and knows this site's address."
          components={{ link: <Anchor href="/socket-says.mjs" size="sm" /> }}
        />
      </Text>
    </>
  );
}
