// Rooms, answering requests, and signing in on a socket.

export type { Accounts, Visitor } from "../accounts/server/context.ts";
export { removePlayer } from "../accounts/server/deletion.ts";
export { logIn } from "../accounts/server/log-in.ts";
export { type Login, logOut } from "../accounts/server/sessions.ts";
export { signUp } from "../accounts/server/sign-up.ts";
export { joinParty } from "../parties/server/seating.ts";
export { followParty } from "../parties/server/sockets.ts";
export { toConnectError } from "../realtime/admission.ts";
export { deviceRoom, userRoom } from "../realtime/realtime.ts";
export { createAnswerer, type Handlers } from "../realtime/requests.ts";
