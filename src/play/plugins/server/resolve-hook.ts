// Node's hook for a plug-in's imports. It is a file of its own, since Node may run it in another thread.
export const GAME_MODULE = "pitstop-arcade/game";
export const RELOAD = "pitstop-reload";

interface Resolved {
  url: string;
}

/** A plug-in gets this Pitstop's `game` wherever it lies. What a reloaded file imports is loaded afresh too. */
export function resolve(
  specifier: string,
  context: { parentURL?: string },
  next: (specifier: string, context: object) => Resolved | Promise<Resolved>,
): Resolved | Promise<Resolved> {
  if (specifier === GAME_MODULE) return next("./game.js", { ...context, parentURL: import.meta.url });
  const reload = context.parentURL?.match(`[?]${RELOAD}=\\d+$`)?.[0];
  return next(reload && /^\.\.?\/[^?#]+$/.test(specifier) ? specifier + reload : specifier, context);
}
