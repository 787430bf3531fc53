import { type ReactNode, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { t } from "#platform/public/ui.ts";
import { socketAsker } from "#site/public/client.ts";
import type { PartyRequests } from "../contract.ts";
import { REACTION_RATES, REACTIONS, type Reaction } from "../rules/reactions.ts";
import { ReactionPicture } from "./reaction-picture.tsx";
import classes from "./room.module.css";

const ask = socketAsker<PartyRequests>();
const { times, perSeconds } = REACTION_RATES.player;

const NAMES: Record<Reaction, string> = {
  clap: msg("Applause"),
  laugh: msg("Laughter"),
  wow: msg("Wow"),
  love: msg("Love it"),
  fire: msg("On fire"),
  think: msg("Puzzled"),
};

/** Sends no more than the server takes, so that whatever flies off the phone also floats over the screen. */
export function ReactionBar(): ReactNode {
  const [sent, setSent] = useState<{ reaction: Reaction; at: number }[]>([]);
  function send(reaction: Reaction): void {
    const at = Date.now();
    const recent = sent.filter((each) => at - each.at < perSeconds * 1000);
    if (recent.length >= times) return;
    setSent([...recent, { reaction, at }]);
    ask("party:react", { reaction });
  }
  return (
    <fieldset aria-label={t("Send a reaction to the big screen")} className={classes.reactions}>
      {REACTIONS.map((reaction) => (
        <button key={reaction} type="button" aria-label={t(NAMES[reaction])} onClick={() => send(reaction)}>
          <ReactionPicture reaction={reaction} />
          {sent
            .filter((each) => each.reaction === reaction)
            .map(({ at }) => (
              <i key={at}>
                <ReactionPicture reaction={reaction} />
              </i>
            ))}
        </button>
      ))}
    </fieldset>
  );
}
