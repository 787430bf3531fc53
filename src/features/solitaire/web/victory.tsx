import { Button, Stack, Title } from "@mantine/core";
import { type ReactNode, useEffect } from "react";
import { refresh } from "#platform/public/client.ts";
import { Confetti } from "#platform/public/ui.ts";
import type { GameView } from "../contract.ts";
import { AttemptResult } from "./attempt.tsx";
import classes from "./game.module.css";
import { Result } from "./result.tsx";

export function Victory({
  game,
  onDeal,
  onReplay,
}: {
  game: GameView;
  onDeal(): void;
  onReplay(): void;
}): ReactNode {
  useEffect(() => void refresh("challenges"), []);
  return (
    <>
      <Confetti />
      <div className={classes.victory}>
        <Title order={2} fz={40}>
          You won!
        </Title>
        {game.contestId ? (
          <AttemptResult game={game} contestId={game.contestId} />
        ) : (
          <>
            <Result game={game} />
            <Stack gap="xs">
              <Button size="md" onClick={onDeal} autoFocus>
                Deal a new game
              </Button>
              <Button variant="default" onClick={onReplay}>
                {game.secretUntil ? "Today's leaders" : "Watch the replay"}
              </Button>
            </Stack>
          </>
        )}
      </div>
    </>
  );
}
