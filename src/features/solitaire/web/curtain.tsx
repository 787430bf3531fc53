import { Button, Text, Title } from "@mantine/core";
import { type ReactNode, useEffect } from "react";
import { Problem } from "#platform/public/ui.ts";
import classes from "./game.module.css";
import type { Pausing } from "./pause.ts";
import { focusTable } from "./table/keys.ts";

export function Curtain({ pausing, isRanked }: { pausing: Pausing; isRanked: boolean }): ReactNode {
  useEffect(
    () => () => {
      if (document.activeElement === document.body) focusTable();
    },
    [],
  );
  return (
    <div className={classes.curtain}>
      <div className={classes.victory}>
        <Title order={2} fz={40}>
          Paused
        </Title>
        <Text c="dimmed">
          Your clock has stopped.{isRanked && " The leaderboards still count the time since your first move."}
        </Text>
        <Problem error={pausing.error ?? null} />
        <Button size="md" onClick={pausing.resume} autoFocus>
          Resume
        </Button>
      </div>
    </div>
  );
}
