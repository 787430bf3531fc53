import { spawnMonster } from "#features/chase/rules/classic/monsters.ts";
import { dropOneOf } from "#features/chase/rules/classic/pickups.ts";
import { newGame, type State } from "#features/chase/rules/classic/state.ts";
import { step } from "#features/chase/rules/classic/step.ts";
import { Stage } from "#features/chase/web/stage/stage.ts";

const FRAMES = 600;

/** More than a game ever shows: twice a second, a boss bursts, the rabbit is caught and a life is lost. */
function busyStep(...input: Parameters<typeof step>): State {
  const state = step(...input);
  const { x, y } = state.player;
  if (state.tick % 30 === 0)
    state.happenings.push(
      { what: "kill", kind: "boss", points: 1000, x, y },
      { what: "catch", points: 100, x, y },
      { what: "hurt", x, y },
    );
  return { ...state, safety: 2, monsters: state.monsters.map((monster) => ({ ...monster, wounds: 1 })) };
}

/** Runs in a page. Gives the milliseconds of script of each frame. */
export async function playBusiestScene(): Promise<number[]> {
  document.body.style.cssText = "margin: 0; height: 100vh";
  const start = step(
    { ...newGame(2, "hard"), level: 5, countdown: 1, layout: 1 },
    { keys: 0, aimX: 0, aimY: 0 },
  );
  spawnMonster(start, "spider", true);
  dropOneOf(start, ["life"]);
  const game = { previous: start, state: start };
  const stage = new Stage(document.body.appendChild(document.createElement("canvas")), game);
  const times: number[] = [];
  while (times.length < FRAMES) {
    await new Promise(requestAnimationFrame);
    const from = performance.now();
    [game.previous, game.state] = [game.state, busyStep(game.state, { keys: 0, aimX: 100, aimY: 100 })];
    stage.afterTick(true);
    stage.draw({ milliseconds: 1000 / 60, blend: 0, reducesMotion: false }, { x: 100, y: 100 });
    times.push(performance.now() - from);
  }
  return times;
}
