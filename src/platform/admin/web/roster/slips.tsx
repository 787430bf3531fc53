import { Button, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { SheetProblems } from "../../../sheets/web/sheet-problems.tsx";
import { takeFocus } from "../../../ui/focus.ts";
import { formatDate, plural } from "../../../ui/format.ts";
import { LocalOnly } from "../../../ui/local-only.tsx";
import { Panel } from "../../../ui/page.tsx";
import { Printout } from "../../../ui/printout.tsx";
import { QrCode } from "../../../ui/qr-code.tsx";
import { site } from "../../../ui/site.ts";
import type { RosterReport } from "../../roster-contract.ts";
import classes from "./slips.module.css";

type Person = RosterReport["people"][number];
type Holder = Person & Required<Pick<Person, "slip">>;

function Slip({ name, username, slip: { url, code, expiresAt } }: Holder): ReactNode {
  const { host, pathname } = new URL(url);
  return (
    <li>
      <QrCode url={url} />
      <div>
        <strong dir="auto">{name || username}</strong>
        <p>
          Your username at {site.name}: <b>{username}</b>
        </p>
        <p>
          Scan it, or go to{" "}
          <a href={url} target="_blank" rel="noreferrer">
            {host + pathname}
          </a>{" "}
          and type
        </p>
        <code>{code}</code>
        <small>For you alone. It works once, until {formatDate(expiresAt)}.</small>
      </div>
    </li>
  );
}

export function Slips({ report: { created, people, problems } }: { report: RosterReport }): ReactNode {
  const holders = people.filter((person): person is Holder => person.slip !== undefined);
  const slips = (
    <ul className={classes.slips}>
      {holders.map((holder) => (
        <Slip key={holder.row} {...holder} />
      ))}
    </ul>
  );
  const print = (
    <Button size="md" ref={takeFocus} onClick={() => window.print()}>
      Print {plural(holders.length, "slip")}
    </Button>
  );
  return (
    <Panel title="Slips" aside={print}>
      <Text role="status">
        {created > 0 && `Made ${plural(created, "account")}. `}Print the slips now, since they are shown only
        once. For one that is lost, choose the same file again: nobody gets a second account.
      </Text>
      {holders[0] && <LocalOnly url={holders[0].slip.url} />}
      <SheetProblems problems={problems} />
      {slips}
      <Printout>{slips}</Printout>
    </Panel>
  );
}
