import { Button, Group, Stack, Switch, Text, Title } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import type { ReactNode } from "react";
import { useUser } from "#platform/public/client.ts";
import { Column, Panel, Problem } from "#platform/public/ui.ts";
import { Hand } from "./cards/art.tsx";
import { DailyDeal } from "./daily.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import { InProgress } from "./in-progress.tsx";
import classes from "./lobby.module.css";
import { useDeal } from "./queries.ts";
import { Records } from "./records.tsx";
import table from "./table/table.module.css";

export default function LobbyPage(): ReactNode {
  const user = useUser();
  const deal = useDeal();
  const [isWinnable, setWinnable] = useLocalStorage({
    key: "pitstop.solitaire.winnable",
    defaultValue: true,
    getInitialValueInEffect: false,
  });
  return (
    <Column title="Solitaire">
      <div className={`${classes.banner} ${table.felt}`}>
        <Stack gap="sm">
          <Title>Solitaire</Title>
          <Text size="lg">
            Classic Klondike. Draw 1 is the gentler game, draw 3 the test.{!user && " No account needed."}
          </Text>
          <Group mt="xs" gap="sm">
            {([1, 3] as const).map((draw) => (
              <Button
                key={draw}
                size="lg"
                px="lg"
                variant={draw === 1 ? "filled" : "default"}
                loading={deal.isPending && deal.variables.draw === draw}
                onClick={() => deal.mutate({ draw, deal: isWinnable ? "winnable" : "random" })}
              >
                Play draw {draw}
              </Button>
            ))}
          </Group>
          <Switch
            label="Only deals that can be won"
            checked={isWinnable}
            onChange={() => setWinnable(!isWinnable)}
          />
        </Stack>
        <Hand />
      </div>
      <Problem error={deal.error} />
      <InProgress size={20} />
      <DailyDeal />
      {user && (
        <Panel title="Your records">
          <Records />
        </Panel>
      )}
      <Panel title="How to play">
        <HowToPlay />
      </Panel>
    </Column>
  );
}
