export const LIMITS = {
  players: 1000,
  /** With those who have left. A visitor's seat makes a guest, so this also bounds the guests that one code can make. */
  seats: 2000,
  rounds: 50,
  playlist: 20,
  /** That one member hosts at a time. */
  openParties: 20,
  nickname: 20,
  teams: { min: 2, max: 12 },
  /** The rows that `ranking: "top"` shows. */
  top: 5,
  /** The latest, for the lobby. */
  arrivals: 100,
  /** Seats that are asked for from another browser: at a time, for one seat, and for how long each. */
  claims: { inParty: 30, forSeat: 3, ms: 5 * 60_000 },
  /** How often one room can play again, and for how long after a party's end. */
  again: { times: 20, ms: 3_600_000 },
  /** A briefing or a pause has no end of its own, so its contest is put off by this much. */
  waitMs: 7 * 24 * 3_600_000,
  roundSeconds: { min: 5, max: 3600 },
  /** A game that the room shares ends its round itself, or else after this long. */
  sharedRoundMs: 4 * 3_600_000,
  countdownMs: 4000,
  /** With neither a socket nor a request for this long, a player has gone. */
  goneMs: 30_000,
  /** Likewise for a host, whom anyone may then replace. */
  hostGoneMs: 120_000,
  /** A party ends by itself when everyone has been gone for this long, */
  desertedMs: 30 * 60_000,
  /** or when nobody has joined it or started a round for this long. */
  idleMs: 6 * 3_600_000,
};
