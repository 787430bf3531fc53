// The host sees each drawing before the room does, and can skip it.

import { Button, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Panel, t } from "#platform/public/ui.ts";
import type { MatchProps } from "#play/public/client.ts";
import type { DeskRow } from "../rules/view.ts";
import { Preview, Still } from "./paper.tsx";
import classes from "./phone.module.css";

function Rows({
  match,
  act,
  rows,
  replayed = 0,
}: MatchProps & { rows: DeskRow[]; replayed?: number }): ReactNode {
  return (
    <ul className={classes.desk}>
      {rows.map(({ id, artist, isSkipped }, at) => {
        const name = match.names[artist] ?? t("Someone");
        const Drawn = at < replayed && !isSkipped ? Preview : Still;
        return (
          <li key={id} data-skipped={isSkipped}>
            <Drawn match={match} id={id} label={t("The drawing by {name}", { name })} />
            <bdi>{name}</bdi>
            <Button
              variant={isSkipped ? "filled" : "default"}
              px={4}
              aria-label={
                isSkipped
                  ? t("Put back the drawing by {name}", { name })
                  : t("Skip the drawing by {name}", { name })
              }
              onClick={() => act(isSkipped ? "restore" : "skip", id)}
            >
              {isSkipped ? t("Put back") : t("Skip")}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

export function Desk({ desk, ...props }: MatchProps & { desk: DeskRow[] }): ReactNode {
  const { phase, isPlayer } = props.match;
  const [isUnfolded, setUnfolded] = useState(!isPlayer);
  const [coming, rest] = [desk.filter(({ isComing }) => isComing), desk.filter(({ isComing }) => !isComing)];
  const isOpen = isUnfolded || phase === "galleryCheck";
  return (
    <>
      {coming.length > 0 && (
        <Panel title={t("Coming up")}>
          {phase === "check" && (
            <Text>
              {t(
                "Only you can see these so far. Skip any that the room should not see, or pause to take your time.",
              )}
            </Text>
          )}
          <Rows {...props} rows={coming} replayed={phase === "check" ? coming.length : 1} />
        </Panel>
      )}
      {rest.length > 0 && isOpen && (
        <Panel title={t("For the gallery")}>
          {phase === "galleryCheck" && (
            <Text>
              {t("The room sees these next. Skip any that it should not, or pause to take your time.")}
            </Text>
          )}
          <Rows {...props} rows={rest} />
        </Panel>
      )}
      {rest.length > 0 && !isOpen && (
        <Button variant="subtle" onClick={() => setUnfolded(true)}>
          {t("Check the gallery ({count, plural, one {# drawing} other {# drawings}})", {
            count: rest.length,
          })}
        </Button>
      )}
    </>
  );
}
