import { layout } from "#features/socket-says/terminal/game-view.ts";
import { accent, apart, centred, paint, plain, size } from "#features/socket-says/terminal/screen.ts";
import { ordinal } from "#kernel/numbers.ts";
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
    return ["The party is over.", place ? `You came ${ordinal(place)} of ${party.players.length}.` : ""];
  }
  if (!round) return ["You are in.", `Waiting for ${party.hostName} to start the first round.`];
  if (round.status === "ended") return [`Round ${round.number} is over.`, `Waiting for ${party.hostName}.`];
  if (round.feature !== "socket-says")
    return [`Round ${round.number} is ${round.title}, which needs a browser:`, party.joinUrl];
  return [`Round ${round.number} is on.`, "Last one standing wins."];
}

/** As many of the leaders as fit, and always the player. */
function table({ players }: PartyView, userId: string): string[] {
  const row = (marker: string, place: string, name: string, points: string): string =>
    `${marker} ${place.padStart(5)}  ${apart(name, "", NAME_WIDTH)}${points.padStart(6)}  `;
  const heading = row(" ", "Place", "Player", "Points");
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
  const hint = party.status === "ended" ? "Press Enter for the menu." : "Esc leaves the party.";
  return layout(
    `Party ${plain(party.code)}`,
    isConnected ? `${party.players.length} playing` : paint.yellow.bold("Reconnecting…"),
    [paint.bold(headline), detail, "", ...table(party, userId)].map((line) => centred(line)),
    [centred(paint.dim(hint))],
  );
}
