import { Anchor, Button, Group, Text, VisuallyHidden } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { withStorage } from "#platform/public/client.ts";
import { Icon, Panel, t } from "#platform/public/ui.ts";
import type { Overview } from "../../contract.ts";
import classes from "./checklist.module.css";

const HIDDEN = "pitstop.checklist-hidden";

const STEPS = [
  {
    key: "name",
    label: msg("Name the site"),
    text: msg("It shows in the header and the tab."),
    to: "/admin/site",
  },
  {
    key: "logo",
    label: msg("Add a logo"),
    text: msg("Also the icon on a phone's home screen."),
    to: "/admin/site",
  },
  {
    key: "people",
    label: msg("Invite people"),
    text: msg("By a link, a QR code or a roster."),
    to: "/admin/invites",
  },
  {
    key: "event",
    label: msg("Hold an event"),
    text: msg("One challenge for all, with standings."),
    to: "/events/new",
  },
  {
    key: "backups",
    label: msg("Keep backups"),
    text: msg("Schedule them, or download one."),
    to: "#backups",
  },
] as const;

/** For a new admin, until all is done or they hide it. */
export function Checklist({ done }: { done: Overview["checklist"] }): ReactNode {
  const [isHidden, setHidden] = useState(() =>
    Boolean(withStorage("local", (storage) => storage.getItem(HIDDEN))),
  );
  const count = STEPS.filter(({ key }) => done[key]).length;
  if (isHidden || count === STEPS.length) return null;
  function hide(): void {
    withStorage("local", (storage) => storage.setItem(HIDDEN, "true"));
    setHidden(true);
  }
  return (
    <Panel
      title={t("Getting started: {done} of {total}", { done: count, total: STEPS.length })}
      aside={
        <Button variant="default" size="compact-sm" aria-label={t("Hide the checklist")} onClick={hide}>
          {t("Hide")}
        </Button>
      }
    >
      <Group>
        <Button component={Link} to="/party" size="md">
          {t("Host a party")}
        </Button>
        <Text>{t("You can play right away. These steps can wait.")}</Text>
      </Group>
      <ol className={classes.steps}>
        {STEPS.map(({ key, label, text, to }, at) => (
          <li key={key} data-done={done[key] || undefined}>
            <span className={classes.mark} aria-hidden="true">
              {done[key] ? <Icon name="check" size={18} /> : at + 1}
            </span>
            <div>
              <Anchor component={Link} to={to} reloadDocument={to.startsWith("#")}>
                {t(label)}
              </Anchor>
              {done[key] && <VisuallyHidden> {t("(done)")}</VisuallyHidden>}
              <Text size="sm" c="dimmed">
                {t(text)}
              </Text>
            </div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
