// This runs on the server. State is plain JSON, and no function changes its arguments.
import { defineGame } from "pitstop-arcade/game";

export default defineGame({
  id: "lowest",
  version: 1,
  title: "Lowest unique number",
  description: "Pick the lowest number that nobody else picks.",
  setup: () => ({ winner: "", number: 0 }),
  start: "pick",
  phases: {
    pick: {
      seconds: 20,
      actions: {
        // Gives what to keep for that player. A phone can send anything, so check it.
        pick: ({ value, refuse }) =>
          Number.isInteger(value) && Number(value) > 0 ? value : refuse("Pick from 1 up."),
      },
      // Runs when the time is up, or everyone has picked.
      end({ acts }) {
        const alone = acts.filter((a) => acts.every((b) => a === b || a.value !== b.value));
        const [best] = alone.sort((a, b) => Number(a.value) - Number(b.value));
        return { state: { winner: best?.player ?? "", number: Number(best?.value ?? 0) }, next: "reveal" };
      },
    },
    // With no `next`, the match ends.
    reveal: { seconds: 8, end: ({ state }) => ({ state }) },
  },
  // All that a phone or the screen gets. `mine` is that player's acts in this phase.
  view: ({ state, mine }) => ({ picked: mine[0]?.value ?? null, winner: state.winner, number: state.number }),
  scores: ({ state }) => (state.winner ? { [state.winner]: 1 } : {}),
  bot: ({ phase, random }) => (phase === "pick" ? [{ action: "pick", value: 1 + random(6) }] : []),
});
