import { Button, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { ActionButton, t, Volume } from "#platform/public/ui.ts";
import { Menu } from "#play/public/ui.ts";
import { PAGES } from "../../../pages.ts";
import { RELICS } from "../../../rules/survival/relics.ts";
import { Build } from "../build.tsx";
import { controlsHint } from "./coach.tsx";
import type { SurvivalGame } from "./game.ts";

export function PauseMenu({ game }: { game: SurvivalGame }): ReactNode {
  return (
    <Menu title={t("Paused")}>
      <Build of={game.state} showsRoom />
      {game.state.relics.map((id) => (
        <Text key={id} size="sm">
          <b>{t(RELICS[id].name)}.</b> {t(RELICS[id].text)}.
        </Text>
      ))}
      <Button onClick={() => game.resume()} data-autofocus>
        {t("Resume")}
      </Button>
      <Button component={Link} to={PAGES.survival} variant="default">
        {t("Leave, and go on later")}
      </Button>
      <ActionButton
        variant="default"
        action={{ mutate: () => game.end(), isPending: false, error: null }}
        ask={{ title: t("End this run?"), text: t("Your score so far counts."), action: t("End the run") }}
      >
        {t("End the run here")}
      </ActionButton>
      <Volume />
      <Text size="sm" c="dimmed" ta="center">
        {controlsHint(game.controls)}{" "}
        {game.openRun.isSaved
          ? t("This browser keeps your run.")
          : t("This browser has no room to keep your run, so a reload would lose it.")}
      </Text>
    </Menu>
  );
}
