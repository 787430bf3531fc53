// Rooms, and answering requests on a socket.

export { toConnectError } from "../realtime/admission.ts";
export type { Sighting } from "../realtime/presence.ts";
export { deviceRoom, type PlayerSocket, userRoom } from "../realtime/realtime.ts";
export { createAnswerer, type Handlers } from "../realtime/requests.ts";
