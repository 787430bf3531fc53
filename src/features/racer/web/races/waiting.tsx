import type { ReactNode } from "react";
import { t, WaitingItem } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { useDriver } from "../driver/use-driver.ts";

function OwnRace(): ReactNode {
  const waitingIn = useDriver().data?.waitingIn;
  if (!waitingIn) return null;
  const { raceId, model, isRunning } = waitingIn;
  const title = isRunning ? t("Back to your race") : t("You are on a grid");
  return <WaitingItem to={`/races/${raceId}`} icon="flag" title={title} detail={model} />;
}

export default function Waiting(): ReactNode {
  return useUser()?.guest === false && <OwnRace />;
}
