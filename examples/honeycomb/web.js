import { cell, comb, element } from "./comb.js";

/** From the first cluster of a reveal to the largest, in seconds. */
const REVEAL = 2;

function heading({ round, rounds, category }) {
  return element(
    "header",
    "",
    element("small", "", `Question ${round} of ${rounds}`),
    element("h2", "", `Name ${category}`),
  );
}

function answerForm(act) {
  const input = Object.assign(element("input", ""), {
    maxLength: 30,
    placeholder: "Your answer",
    ariaLabel: "Your answer",
    autocomplete: "off",
    required: true,
  });
  const form = element("form", "", input, element("button", "", "Send"));
  form.onsubmit = () => act("answer", input.value);
  return form;
}

function verdict(own) {
  if (!own) return element("p", "verdict", "You gave no answer.");
  if (own.others === 0) return element("p", "verdict", "Nobody else said that.");
  return element(
    "p",
    "verdict",
    element("b", "", `+${own.points}`),
    own.others === 1 ? "One other said the same!" : `${own.others} others said the same!`,
  );
}

function bars({ clusters, own }) {
  const rows = clusters.slice(0, 5).map(({ key, text, count }) => {
    const row = element(
      "li",
      key === own?.key ? "own" : "",
      element("bdi", "", text),
      element("b", "", count),
    );
    row.style.setProperty("--share", `${(100 * count) / clusters[0].count}%`);
    return row;
  });
  return element("ol", "bars", ...rows);
}

export function phone(root, { act }) {
  let shown;
  return ({ phase, step, view }) => {
    // The form stays as it is while its player types.
    const isTyping = phase === "answer" && view.sent === null;
    if (isTyping && shown === step) return;
    shown = step;
    if (isTyping) root.replaceChildren(heading(view), answerForm(act));
    else if (phase === "answer")
      root.replaceChildren(
        heading(view),
        element("div", "sent", cell(view.sent)),
        element("p", "", "Will the others think alike?"),
      );
    else root.replaceChildren(heading(view), verdict(view.own), bars(view));
    root.querySelector("input")?.focus();
  };
}

export function host(root, { act }) {
  return ({ phase, view, player, ended }) => {
    root.replaceChildren(...(player ? [] : [heading(view)]));
    if (phase !== "reveal" || ended || view.clusters.length < 2) return;
    let first;
    const buttons = view.clusters.map(({ key, text }) => {
      const button = element("button", "", text);
      button.onclick = () => {
        if (first && first !== key) act("join", [first, key]);
        first = first ? undefined : key;
        for (const each of buttons) each.setAttribute("aria-pressed", Boolean(first) && each === button);
      };
      return button;
    });
    root.append(element("p", "", "Do two mean the same? Tap both."), element("div", "join", ...buttons));
  };
}

/** Shrinks the cells until all of them fit. */
function fit(stage) {
  for (let size = 4.2; size > 0.6; size *= 0.92) {
    stage.style.fontSize = `${size}rem`;
    if ([...stage.children].every((child) => child.offsetTop + child.offsetHeight <= stage.clientHeight))
      return;
  }
}

export function screen(root, { sound }) {
  const stage = element("div", "stage");
  let shown;
  addEventListener("resize", () => fit(stage));

  function showClusters({ view, nameOf }, isNew) {
    const { clusters, more } = view;
    const figures = clusters.map(({ text, count, players }, at) => {
      const delay = isNew ? REVEAL * (1 - (at + 1) / clusters.length) : -1;
      const caption = element("figcaption", "", element("bdi", "", text), element("b", "", count));
      caption.style.animationDelay = `${delay}s`;
      const rank = count === 1 ? "alone" : count === clusters[0].count ? "largest" : "";
      return element("figure", rank, comb(players.map(nameOf), delay), caption);
    });
    const note = clusters.length === 0 ? "Nobody answered." : more > 0 && `and ${more} more`;
    stage.replaceChildren(...figures, ...(note ? [element("p", "", note)] : []));
    if (!isNew) return sound("lead");
    sound("tally");
    setTimeout(() => sound(clusters[0]?.count > 1 ? "winner" : "nobody"), REVEAL * 1000);
  }

  let drawn;
  return (update) => {
    const { phase, step, view, nameOf } = update;
    const isNew = step !== shown;
    shown = step;
    if (isNew) {
      root.className = phase;
      root.replaceChildren(heading(view), stage);
      stage.replaceChildren();
    }
    const clusters = JSON.stringify(view.clusters);
    if (phase === "answer")
      stage.append(...view.answered.slice(stage.children.length).map((id) => cell(nameOf(id))));
    else if (isNew || clusters !== drawn) showClusters(update, isNew);
    drawn = clusters;
    fit(stage);
  };
}
