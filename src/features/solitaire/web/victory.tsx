import { Anchor, Button, Stack, Text, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import confetti from "canvas-confetti";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "react-router";
import { standingsQuery } from "#platform/leaderboards/web/queries.ts";
import { formatNumber, formatSeconds } from "#platform/ui/format.ts";
import { Figures } from "#platform/ui/page.tsx";
import type { GameView } from "../contract.ts";
import classes from "./game.module.css";

function Confetti(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    const fire = confetti.create(canvas.current, { resize: true, disableForReducedMotion: true });
    const burst = {
      particleCount: 120,
      spread: 70,
      startVelocity: 65,
      colors: ["#ec5e04", "#ffcf40", "#c9dfec", "#ffffff"],
    };
    fire({ ...burst, angle: 60, origin: { x: 0, y: 1 } });
    fire({ ...burst, angle: 120, origin: { x: 1, y: 1 } });
    return () => fire.reset();
  }, []);
  return <canvas ref={canvas} className={classes.confetti} />;
}

function Standing({ game }: { game: GameView }): ReactNode {
  const me = useQuery(standingsQuery(`solitaire-draw${game.drawCount}`, "day")).data?.me;
  if (!me?.rank) return null;
  return (
    <Anchor component={Link} to="/leaderboards?period=day">
      {me.link.endsWith(game.id) ? "That puts you" : "Your best keeps you"} at number {formatNumber(me.rank)}{" "}
      today
    </Anchor>
  );
}

export function Victory({
  game,
  onDeal,
  onReplay,
}: {
  game: GameView;
  onDeal(): void;
  onReplay(): void;
}): ReactNode {
  return (
    <>
      <Confetti />
      <div className={classes.victory}>
        <Title order={2} fz={40}>
          You won!
        </Title>
        <Figures
          figures={{ Score: formatNumber(game.score), Time: formatSeconds(game.seconds), Moves: game.moves }}
        />
        {game.ranked ? <Standing game={game} /> : <Text c="dimmed">This game was not ranked.</Text>}
        <Stack gap="xs">
          <Button size="md" onClick={onDeal} autoFocus>
            Deal a new game
          </Button>
          <Button variant="default" onClick={onReplay}>
            Watch the replay
          </Button>
        </Stack>
      </div>
    </>
  );
}
