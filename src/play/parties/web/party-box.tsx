// The home page's way into a party, and to a new one. It is part of the first script, so it asks for little.
import { Button } from "@mantine/core";
import { type ReactNode, useId, useState } from "react";
import { Link, useNavigate } from "react-router";
import { t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { useStart } from "../../web/start-link.tsx";
import { PAGES } from "../pages.ts";
import classes from "./party-box.module.css";

const host = async (): Promise<string> => (await import("./waiting.tsx")).hostOrReturn();

function Host(): ReactNode {
  const { isStarting, begin } = useStart(PAGES.parties);
  return useUser()?.guest === false ? (
    <Button size="md" loading={isStarting} onClick={() => begin(host)}>
      {t("Host a party")}
    </Button>
  ) : (
    <Button size="md" component={Link} to={PAGES.parties}>
      {t("Host a party")}
    </Button>
  );
}

export function PartyBox(): ReactNode {
  const navigate = useNavigate();
  const [typed, setTyped] = useState("");
  const [id, code] = [useId(), typed.replace(/[\s./\\]/g, "")];
  return (
    <div className={classes.box}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          navigate(code ? `${PAGES.door}/${encodeURIComponent(code)}` : PAGES.door);
        }}
      >
        <label htmlFor={id}>{t("Party code")}</label>
        <input
          id={id}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          placeholder={t("Party code")}
          maxLength={12}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
        />
        <button type="submit">{t("Join")}</button>
      </form>
      <Host />
      <p>{t("One big screen, and a phone in every hand.")}</p>
    </div>
  );
}
