import { Stack, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { ActionButton, Cards, Figures, formatMoney, Loaded, t } from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import type { Job } from "../../contract.ts";
import { useRacerAction } from "../queries.ts";
import { RacerPage } from "../racer-page.tsx";
import { BusyNote } from "./busy-note.tsx";
import { JobPicture } from "./job-picture.tsx";
import { useDriver, whyBusy } from "./use-driver.ts";

function JobCard({ job }: { job: Job }): ReactNode {
  const driver = useDriver().data;
  const start = useRacerAction(
    () => call(api.PUT("/jobs/{id}", { params: { path: { id: job.id } } })),
    () => window.scrollTo(0, 0),
  );
  const takes =
    job.busyHours < 1
      ? t("{count} min", { count: Math.round(job.busyHours * 60) })
      : t("{count, plural, one {# hour} other {# hours}}", { count: job.busyHours });
  return (
    <li aria-label={t(job.name)}>
      <JobPicture id={job.id} />
      <Stack gap="xs" p="sm">
        <Title order={2} fz={19}>
          {t(job.name)}
        </Title>
        <Figures figures={{ [t("job|Pays")]: formatMoney(job.money), [t("job|Takes")]: takes }} />
        <ActionButton action={start} whyNot={whyBusy(driver)}>
          {t("Start work")}
        </ActionButton>
      </Stack>
    </li>
  );
}

function JobsPage(): ReactNode {
  const jobs = useQuery({ queryKey: ["jobs"], queryFn: () => call(api.GET("/jobs/all")) });
  return (
    <RacerPage title={t("Jobs")} lead={t("Sure money, but no respect, and no racing while you work.")}>
      <BusyNote />
      <Loaded query={jobs}>
        {({ items }) => (
          <Cards>
            {items.map((job) => (
              <JobCard key={job.id} job={job} />
            ))}
          </Cards>
        )}
      </Loaded>
    </RacerPage>
  );
}

export default onlyFor("user", JobsPage);
