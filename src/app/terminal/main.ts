// The terminal client of Socket Says, with a party as the place to wait between its games.
import { runClient } from "#features/socket-says/terminal/client.ts";
import { followSystemLanguage } from "#platform/languages/terminal.ts";
import { partyLobby } from "./party.ts";

followSystemLanguage();
await runClient(partyLobby);
