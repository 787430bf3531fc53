import { Button, Group, Progress, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { ActionButton, Figures, formatMoney, formatSeconds, Panel, t, useNow } from "#platform/public/ui.ts";
import type { Job } from "../../contract.ts";
import { useRacerAction } from "../queries.ts";
import { useDriver } from "./use-driver.ts";

function AtWork({ job, endsAt }: { job: Job; endsAt: number }): ReactNode {
  const seconds = Math.max(0, (endsAt - useNow(250)) / 1000);
  const quit = useRacerAction(() => call(api.DELETE("/jobs/current")));
  const ask = {
    title: t("Quit the job?"),
    text: t("You get none of its {money}.", { money: formatMoney(job.money) }),
    action: t("Quit, unpaid"),
  };
  return (
    <Panel
      title={t("At work: {job}", { job: t(job.name) })}
      aside={
        <ActionButton action={quit} variant="default" ask={ask}>
          {t("job|Quit")}
        </ActionButton>
      }
    >
      <Figures
        figures={{
          [t("Time left")]: <span role="timer">{formatSeconds(seconds)}</span>,
          [t("noun|Pay")]: formatMoney(job.money),
        }}
      />
      <Progress
        size="lg"
        aria-label={t("Work done")}
        value={Math.round(100 - seconds / (job.busyHours * 36))}
      />
      <Text size="sm" c="dimmed">
        {t("You need not stay. The pay arrives when the time is up.")}
      </Text>
    </Panel>
  );
}

/** What keeps the driver busy, if anything: a job, or a race that is not over. */
export function BusyNote(): ReactNode {
  const { data: driver, dataUpdatedAt } = useDriver();
  if (driver?.job) return <AtWork job={driver.job} endsAt={dataUpdatedAt + driver.job.leftMs} />;
  if (!driver?.waitingIn) return null;
  const { raceId, model, isRunning } = driver.waitingIn;
  return (
    <Panel>
      <Group justify="space-between">
        <Text fw={700}>
          {isRunning
            ? t("Your {model} is out on the track.", { model })
            : t("Your {model} is waiting on a grid.", { model })}
        </Text>
        <Button component={Link} to={`/races/${raceId}`}>
          {isRunning ? t("To the track") : t("Back to the lobby")}
        </Button>
      </Group>
    </Panel>
  );
}
