import { useLocalStorage } from "@mantine/hooks";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Link, useSearchParams } from "react-router";
import { Trans, t } from "#platform/public/ui.ts";
import { useSignInLinks, useUser } from "#site/public/client.ts";
import { GOALS } from "../../rules/game.ts";
import { QUICK } from "../../rules/quick.ts";
import { SET_NAMES } from "../../rules/symbols.ts";
import { GoButton } from "../toy/hub.tsx";
import { Choices } from "./choices.tsx";
import type { Choice, Ending, Referee } from "./referee.ts";
import { Result } from "./result.tsx";
import classes from "./stage.module.css";
import { Stage } from "./stage.tsx";
import { useTable } from "./use-table.ts";

/** So that a key meant for the last pad does not start the next game. */
const AGAIN_GUARD_MS = 600;
/** After `?play` has brought the player here: time to find the toy before it lights up. */
const ARRIVAL_MS = 900;

function readChoice(stored = ""): Choice {
  const [set, goal, mode] = stored.split(" ");
  return {
    set: SET_NAMES.find((each) => each === set) ?? "classic",
    goal: GOALS.find((each) => String(each) === goal) ?? "endless",
    mode: mode === "quick" ? mode : undefined,
  };
}

function Duels({ duels, choice }: { duels: NonNullable<Referee["duels"]>; choice: Choice }): ReactNode {
  const [code, setCode] = useState("");
  return (
    <form
      className={classes.actions}
      onSubmit={(event) => {
        event.preventDefault();
        duels.join(code);
      }}
    >
      <button type="button" onClick={() => duels.create(choice)}>
        {t("Create a duel")}
      </button>
      <input
        aria-label={t("Duel code")}
        placeholder={t("Code")}
        required
        maxLength={12}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        value={code}
        onChange={({ target }) => setCode(target.value)}
      />
      <button type="submit">{t("Join")}</button>
    </form>
  );
}

function PracticeNote(): ReactNode {
  const { login, signup } = useSignInLinks();
  return (
    <p>
      <Trans
        id="This is practice, and nothing is saved. <signup>Sign up</signup> or <login>log in</login> for high scores and duels."
        components={{ signup: <Link to={signup} />, login: <Link to={login} /> }}
      />
    </p>
  );
}

/** A member's games and duels. Anyone else practises. */
export function FreePlay(): ReactNode {
  const user = useUser();
  const isMember = user?.guest === false;
  const [table, referee] = useTable(isMember ? user.id : undefined);
  const [chosen, setChoice] = useLocalStorage<Choice>({
    key: "pitstop.says.choice",
    defaultValue: readChoice(),
    getInitialValueInEffect: false,
    serialize: ({ set, goal, mode }) => [set, goal, mode].join(" "),
    deserialize: readChoice,
  });
  const choice: Choice =
    chosen.mode === "quick" ? { mode: "quick", set: QUICK.set, goal: "endless" } : chosen;
  const [dismissed, setDismissed] = useState<Ending>();
  const result = table.result === dismissed ? undefined : table.result;
  const [search, setSearch] = useSearchParams();
  const isDaily = search.has("daily") && isMember;
  const next = result ? { set: result.set, goal: result.goal, mode: result.mode } : choice;

  const isDue = search.has("play") && table.line === "open";
  const begin = useEffectEvent(() => {
    setSearch({}, { replace: true });
    if (!table.phase) referee?.start(choice);
  });
  useEffect(() => {
    const timer = isDue ? setTimeout(begin, ARRIVAL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isDue]);

  function start(): void {
    if (isDaily && !result) referee?.startDaily?.();
    else if (result?.opponent) referee?.duels?.create(next);
    else referee?.start(next);
    if (isDaily && result) setSearch({}, { replace: true });
  }

  const go = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!result) return;
    const timer = setTimeout(() => go.current?.focus({ preventScroll: true }), AGAIN_GUARD_MS);
    return () => clearTimeout(timer);
  }, [result]);

  return (
    <Stage
      table={{ ...table, result }}
      referee={referee}
      set={isDaily ? "classic" : next.set}
      hub={
        <GoButton ref={go} onClick={start}>
          {result ? t("Again") : t("Play")}
        </GoButton>
      }
    >
      {result ? (
        <>
          <Result result={result} />
          <div className={classes.actions}>
            {isDaily ? (
              <Link to="/daily">{t("Back to the daily")}</Link>
            ) : (
              <button type="button" onClick={() => setDismissed(result)}>
                {t("Change the game")}
              </button>
            )}
          </div>
        </>
      ) : isDaily ? (
        <>
          <h1>{t("The day's sequence")}</h1>
          <p className={classes.lead}>{t("Everyone gets the same one today, and you have one try.")}</p>
        </>
      ) : (
        <>
          <h1>{t("Socket Says")}</h1>
          <p className={classes.lead}>{t("Watch the pads light up, then press them in the same order.")}</p>
          <Choices choice={chosen} onChange={setChoice} />
          {referee?.duels && <Duels duels={referee.duels} choice={choice} />}
        </>
      )}
      {!isMember && <PracticeNote />}
      {table.waiting && (
        <p>
          <Link to={`/socket-says/games/${table.waiting}`}>{t("Your attempt is waiting. Begin it")}</Link>
        </p>
      )}
    </Stage>
  );
}
