import type { ReactNode } from "react";
import { Loaded, Panel, PanelLink, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { MedalShelf } from "../driving/medal-shelf.tsx";
import { DriverFigures } from "./progress.tsx";
import { useDriver } from "./use-driver.ts";

export function DriverPanel({ title, link, to }: { title: string; link: string; to: string }): ReactNode {
  return (
    <Panel title={title} aside={<PanelLink to={to}>{link}</PanelLink>}>
      <Loaded query={useDriver()}>{(driver) => <DriverFigures driver={driver} />}</Loaded>
    </Panel>
  );
}

export default function ProfileSection(): ReactNode {
  return (
    <>
      {useUser()?.guest === false && (
        <DriverPanel title={t("Racer")} link={t("Recent races")} to="/profile" />
      )}
      <MedalShelf />
    </>
  );
}
