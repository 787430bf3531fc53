import { Button, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { ActionButton, Volume } from "#platform/public/ui.ts";
import { Menu } from "#play/public/ui.ts";
import { PAGES } from "../../../pages.ts";
import { Build } from "../build.tsx";
import { HINTS } from "./coach.tsx";
import type { SurvivalGame } from "./game.ts";

export function PauseMenu({ game }: { game: SurvivalGame }): ReactNode {
  const { move, dash } = HINTS[game.controls.device];
  return (
    <Menu title="Paused">
      <Build of={game.state} showsRoom />
      <Button onClick={() => game.resume()} data-autofocus>
        Resume
      </Button>
      <Button component={Link} to={PAGES.survival} variant="default">
        Leave, and go on later
      </Button>
      <ActionButton
        variant="default"
        action={{ mutate: () => game.end(), isPending: false, error: null }}
        ask={{ title: "End this run?", text: "Your score so far counts.", action: "End the run" }}
      >
        End the run here
      </ActionButton>
      <Volume />
      <Text size="sm" c="dimmed" ta="center">
        {move}. {dash}.{" "}
        {game.openRun.isSaved
          ? "This browser keeps your run."
          : "This browser has no room to keep your run, so a reload would lose it."}
      </Text>
    </Menu>
  );
}
