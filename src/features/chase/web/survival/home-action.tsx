import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { t } from "#platform/public/ui.ts";
import { addressOf } from "../unsent-runs.ts";
import { useWaitingRuns } from "./requests.ts";

export default function ContinueRun(): ReactNode {
  const [run] = useWaitingRuns();
  return (
    run && (
      <Button component={Link} to={addressOf(run)} size="md">
        {t("Continue your survival run")}
      </Button>
    )
  );
}
