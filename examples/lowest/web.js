// This runs in the browser. Each export draws into `root`, and returns what to call on a change.

/** @typedef {import("pitstop-arcade/game").Page<ReturnType<typeof import("./rules.js").default.view>>} Page */

function verdict({ view, nameOf }) {
  return view.winner ? `${nameOf(view.winner)} wins with ${view.number}!` : "Nobody was alone.";
}

/** @type {Page} */
export function phone(root, { act }) {
  root.innerHTML = `
    <h2></h2>
    <form>
      <input type="number" min="1" aria-label="Your number" required style="width: 8em">
      <button>Pick</button>
    </form>`;
  const form = root.querySelector("form");
  form.onsubmit = () => act("pick", form.querySelector("input").valueAsNumber);

  return (update) => {
    const { phase, view, done } = update;
    const question = done ? `You picked ${view.picked}` : "Pick a low number that nobody else picks";
    // With `textContent`, a player's name stays text.
    root.querySelector("h2").textContent = phase === "pick" ? question : verdict(update);
    form.hidden = phase !== "pick" || done;
  };
}

/** @type {Page} */
export function screen(root, { sound }) {
  root.innerHTML = `<h1 style="font-size: 3rem"></h1>`;
  let shown = "";

  return (update) => {
    const { phase, view } = update;
    root.querySelector("h1").textContent =
      phase === "pick" ? "Pick the lowest number that nobody else picks" : verdict(update);
    if (phase === "reveal" && shown !== phase) sound(view.winner ? "winner" : "nobody");
    shown = phase;
  };
}
