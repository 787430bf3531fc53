// Runs inside a plug-in's sandboxed frame: it calls the game's web part, and passes messages to and from the page.
import type { FromFrame, Look, ToFrame } from "../frame.ts";
import type { Page, Tools, Update } from "../game.ts";

type Pages = Partial<Record<"phone" | "screen" | "host", Page>>;

const html = document.documentElement;
const fonts = document.head.appendChild(document.createElement("style"));
const fault = Object.assign(document.createElement("p"), { id: "fault" });
fault.setAttribute("role", "alert");
const answers = new Map<number, (value: unknown) => void>();
let questions = 0;

function send(message: FromFrame): void {
  parent.postMessage(message, "*");
}

function showFault(error: unknown): void {
  fault.textContent = `This game's page failed: ${error instanceof Error ? error.message : error}`;
  document.body.prepend(fault);
}

/** One fault leaves the game's other pages, and its next update, alone. */
function guarded<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    showFault(error);
    console.error(error);
    return undefined;
  }
}

function ask(question: (id: number) => FromFrame): Promise<unknown> {
  return new Promise((resolve) => {
    answers.set(++questions, resolve);
    send(question(questions));
  });
}

const tools: Tools = {
  act: async (action, value) =>
    (await ask((id) => ({ kind: "act", id, action, json: JSON.stringify(value) }))) === true,
  attachment: (key) => ask((id) => ({ kind: "attachment", id, key })),
  sound: (name) => send({ kind: "sound", name }),
};

/** A host who does not play sees the game's page for the host, or else the screen. */
function namesFor(pages: Pages, isScreen: boolean, { player, isHost }: Update): (keyof Pages)[] {
  if (isScreen) return ["screen"];
  const own: (keyof Pages)[] = isHost && pages.host ? ["host"] : [];
  if (player !== null) return ["phone", ...own];
  return own.length > 0 ? own : ["screen"];
}

function wear({ properties, fonts: rules }: Look): void {
  for (const [name, value] of Object.entries(properties)) html.style.setProperty(name, value);
  if (fonts.textContent !== rules) fonts.textContent = rules;
}

function start(pages: Pages): void {
  let draws: (ReturnType<Page> | undefined)[] | undefined;
  let last = "";

  function mount(name: keyof Pages): ReturnType<Page> | undefined {
    const root = document.body.appendChild(Object.assign(document.createElement("div"), { id: name }));
    return guarded(() => {
      const page = pages[name];
      if (!page) throw new Error(`Its web part exports no function ${name}.`);
      const draw = page(root, tools);
      if (draw instanceof Promise)
        throw new Error(`Its ${name} is async, and must return its function at once.`);
      return draw;
    });
  }

  addEventListener("message", ({ source, data }: MessageEvent<ToFrame>) => {
    if (source !== parent) return;
    if (data.kind === "answer") {
      answers.get(data.id)?.(data.value);
      answers.delete(data.id);
      return;
    }
    wear(data.look);
    // A game that redraws on each call would lose what is being typed.
    const text = JSON.stringify(data.update);
    if (text === last) return;
    last = text;
    const names = new Map(data.update.players.map(({ id, name }) => [id, name]));
    const update = { ...data.update, nameOf: (id: string) => names.get(id) ?? "" };
    if (draws?.every(Boolean)) fault.remove();
    if (!draws) {
      const shown = namesFor(pages, data.isScreen, update);
      html.dataset.on = data.isScreen ? "screen" : shown[0] === "screen" ? "small-screen" : "phone";
      draws = shown.map(mount);
    }
    for (const draw of draws) guarded(() => draw?.(update));
  });
  send({ kind: "ready" });
}

new ResizeObserver(() =>
  send({ kind: "height", px: Math.ceil(document.body.getBoundingClientRect().height) }),
).observe(document.body);
// A form has nowhere to go, so a game need not prevent that itself.
addEventListener("submit", (event) => event.preventDefault());
addEventListener("error", ({ error, message }) => showFault(error ?? message));
addEventListener("unhandledrejection", ({ reason }) => showFault(reason));
// No policy that browsers obey keeps WebRTC from the network.
for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"]) Reflect.deleteProperty(window, name);
import(/* @vite-ignore */ html.dataset.web ?? "").then(start, showFault);
