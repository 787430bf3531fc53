export const LIMITS = {
  /** That one process runs at a time. */
  rooms: 50,
  seatsInAllRooms: 600,
  /** That run at a time for one member, as a party's host or a race's creator. */
  roomsOfOneHolder: 3,
  /** In one room, and in all of one holder's together, so that nobody can fill a process. */
  seats: 120,
  /** Of one room, at one process. A player is never turned away for them. */
  watchers: 100,
  /** That one account, or one big screen's address, has in one room at one process. */
  socketsOfOneViewer: 4,
  seconds: 20 * 60,
  /** How often a party's round starts again before it is given up. */
  restarts: 3,
  messagesPerSecond: 120,
  ticksInMessage: 30,
  /** How far ahead of the room's clock an input's number may be. */
  leadSeconds: 1,
};

export const TIMING = {
  snapshotsPerSecond: 20,
  /** With no input for this long, a bot takes over. */
  silenceSeconds: 0.75,
  /** The countdown after a pause, and before a round starts again. */
  resumeMs: 3000,
  restartMs: 8000,
  /** A process renews its hold on its rooms this often, and has lost it after that long. */
  renewMs: 2000,
  leaseMs: 8000,
};

export function ticksPerSnapshot(ticksPerSecond: number): number {
  return Math.max(1, Math.round(ticksPerSecond / TIMING.snapshotsPerSecond));
}
