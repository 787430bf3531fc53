import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useGamesInProgress } from "./in-progress.tsx";

export default function Continue(): ReactNode {
  const game = useGamesInProgress(1)?.[0];
  return (
    game && (
      <Button component={Link} to={`/solitaire/${game.id}`} size="md">
        Continue your Solitaire
      </Button>
    )
  );
}
