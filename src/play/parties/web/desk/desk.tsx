// The host's page while a party is open.

import { useSessionStorage } from "@mantine/hooks";
import type { ReactNode } from "react";
import { useAction } from "#platform/public/client.ts";
import { ActionButton, Loaded, t } from "#platform/public/ui.ts";
import type { FormatView } from "../../../contests/contract.ts";
import { useFormats } from "../../../contests/web/queries.ts";
import { useIsHeldBack } from "../held-back.ts";
import { Moment } from "../moment.tsx";
import { join, type Room } from "../queries.ts";
import classes from "./desk.module.css";
import { Invitation } from "./invitation.tsx";
import { useNetwork } from "./network.tsx";
import { endParty } from "./orders.ts";
import { Claims, Players } from "./players.tsx";
import { Playlist } from "./playlist.tsx";
import { RoomSettings, Teams } from "./settings.tsx";
import { Stage, stepOf } from "./stage.tsx";

interface DeskProps {
  party: Room;
  /** What the rounds so far have left, such as reports. */
  children: ReactNode;
}

function Panels({ party, formats, children }: DeskProps & { formats: FormatView[] }): ReactNode {
  const [screenOf, setScreenOf] = useSessionStorage({ key: "pitstop.screen-opened", defaultValue: "" });
  const { isLocal, canOpen } = useNetwork(party);
  const play = useAction({ mutationFn: () => join({ code: party.code }) });
  const end = useAction({ mutationFn: () => endParty(party.id) });
  const isRevealing = useIsHeldBack(party);
  const step = stepOf(party, { isRevealing, isShut: isLocal && canOpen, hasScreen: screenOf === party.id });
  const isPlaying = party.players.some(({ userId }) => userId === party.hostId);
  const ending = {
    title: t("End the party?"),
    text: t("The big screen shows the podium, and no more rounds can be played."),
    action: t("Show the podium"),
  };
  const hasBegun = party.rounds.length > 0;
  const invitation = <Invitation party={party} isOfferShown={step.name === "open-network"} />;
  return (
    <div className={classes.desk}>
      <div>
        <Stage
          {...{ party, formats, step }}
          isTitle={!(isPlaying && hasBegun)}
          onScreenOpened={() => setScreenOf(party.id)}
        >
          {!isPlaying && (
            <ActionButton action={play} variant="default" className={classes.quiet}>
              {t("Play along")}
            </ActionButton>
          )}
        </Stage>
        <Claims party={party} />
        {isPlaying && hasBegun && <Moment party={party} userId={party.hostId} />}
        <Playlist party={party} formats={formats} />
        {children}
      </div>
      <div>
        {!hasBegun && invitation}
        {!(isPlaying && isRevealing) && <Players party={party} />}
        {hasBegun && invitation}
      </div>
      <div>
        <Teams party={party} />
        <RoomSettings party={party} />
        <ActionButton action={end} ask={ending} variant="default" size="md">
          {t("End the party")}
        </ActionButton>
      </div>
    </div>
  );
}

export default function Desk(desk: DeskProps): ReactNode {
  return <Loaded query={useFormats()}>{({ items }) => <Panels {...desk} formats={items} />}</Loaded>;
}
