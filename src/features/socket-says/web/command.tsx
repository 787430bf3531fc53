import { Anchor, SegmentedControl, Text } from "@mantine/core";
import { useOs } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import classes from "./says.module.css";

const SYSTEMS = ["macOS or Linux", "Windows PowerShell"] as const;

/** The line that fetches and starts the terminal client. */
export function Command(): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const usual = SYSTEMS[useOs() === "windows" ? 1 : 0];
  const system = chosen ?? usual;
  const address = `${location.origin}/socket-says.mjs`;
  return (
    <>
      <SegmentedControl
        aria-label="System"
        size="xs"
        color="navy"
        data={[...SYSTEMS]}
        value={system}
        onChange={setChosen}
      />
      <code className={classes.command}>
        {system === SYSTEMS[0] ? `curl -fsSO ${address} &&` : `curl.exe -fsSO ${address};`} node
        socket-says.mjs
      </code>
      <Text size="sm" c="dimmed">
        Or{" "}
        <Anchor href="/socket-says.mjs" size="sm">
          download the file
        </Anchor>{" "}
        and run it with Node. It is the whole game, and knows this site's address.
      </Text>
    </>
  );
}
