import { layout } from "#features/socket-says/terminal/game-view.ts";
import { accent, apart, centred, paint, plain, size } from "#features/socket-says/terminal/screen.ts";
import { t } from "#platform/public/shared.ts";
import type { PartyView } from "#play/public/contract.ts";

const NAME_WIDTH = 34;
/** Of the screen, for all but the table's rows. */
const OTHER_ROWS = 12;

export interface AtParty {
  party: PartyView;
  userId: string;
}

function news({ party, userId }: AtParty): string[] {
  const round = party.rounds.at(-1);
  if (party.status === "ended") {
    const place = party.players.find((player) => player.userId === userId)?.place;
    return [
      t("The party is over."),
      place
        ? t("You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count}.", {
            place,
            count: party.players.length,
          })
        : "",
    ];
  }
  const host = party.hostName;
  if (!round) return [t("You are in."), t("Waiting for {host} to start the first round.", { host })];
  const { number } = round;
  if (round.status === "ended")
    return [t("Round {number} is over.", { number }), t("Waiting for {host}.", { host })];
  if (round.feature !== "socket-says")
    return [
      t("Round {number} is {title}, which needs a browser:", { number, title: t(round.title) }),
      party.joinUrl,
    ];
  return [t("Round {number} is on.", { number }), t("Last one standing wins.")];
}

/** As many of the leaders as fit, and always the player. */
function table({ players }: PartyView, userId: string): string[] {
  const row = (marker: string, place: string, name: string, points: string): string =>
    `${marker} ${place.padStart(5)}  ${apart(name, "", NAME_WIDTH)}${points.padStart(6)}  `;
  const heading = row(" ", t("Place"), t("Player"), t("Points"));
  const lines = players
    .filter((player, at) => at < size().rows - OTHER_ROWS || player.userId === userId)
    .map(({ place, nickname, points, ...player }) => {
      const text = row(player.userId === userId ? ">" : " ", String(place), plain(nickname), String(points));
      return player.userId === userId ? accent(text) : text;
    });
  return [paint.bold(heading), paint.dim("─".repeat(heading.length)), ...lines];
}

export function partyFrame(at: AtParty, isConnected: boolean): string[] {
  const { party, userId } = at;
  const [headline = "", detail = ""] = news(at).map(plain);
  const hint = party.status === "ended" ? t("Press Enter for the menu.") : t("Esc leaves the party.");
  return layout(
    t("Party {code}", { code: plain(party.code) }),
    isConnected
      ? t("{count} playing", { count: party.players.length })
      : paint.yellow.bold(t("Reconnecting…")),
    [paint.bold(headline), detail, "", ...table(party, userId)].map((line) => centred(line)),
    [centred(paint.dim(hint))],
  );
}
