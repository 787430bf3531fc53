import type { ReactNode } from "react";
import { t, WaitingItem } from "#platform/public/ui.ts";
import { addressOf } from "../unsent-runs.ts";
import { useWaitingRuns } from "./requests.ts";

export default function ContinueRun(): ReactNode {
  const [run] = useWaitingRuns();
  return run && <WaitingItem to={addressOf(run)} icon="play" title={t("Continue your survival run")} />;
}
