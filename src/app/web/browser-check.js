// Runs before the app, as it is written here. Browsers of any age must understand it, so it keeps to old syntax.

function versionOf(pattern) {
  return Number((navigator.userAgent.match(pattern) || [])[1]);
}

/** Safari has `aspect-ratio` from version 15 on, and every browser on iOS is Safari inside. */
function isTooOld() {
  return !window.CSS || !CSS.supports("aspect-ratio", "1") || versionOf(/(?:Chrome|Firefox)\/(\d+)/) < 100;
}

/** The latest of what `polyfills.ts` brings. A browser that has these has the rest. */
function needsPolyfills() {
  return !(Promise.withResolvers && Object.groupBy && [].toSorted && AbortSignal.timeout);
}

/** The server writes these in the reader's language. */
function metaText(name) {
  return document.getElementsByName(name)[0].content;
}

/** The page then has no `#root`, so the app does not start. */
function sayTooOld() {
  if (document.readyState !== "interactive") return;
  document.body.style.padding = "24px";
  document.body.innerHTML = "<main><h1></h1><p></p></main>";
  document.querySelector("h1").textContent = metaText("too-old-title");
  document.querySelector("p").textContent = metaText("too-old-advice");
}

if (isTooOld()) document.addEventListener("readystatechange", sayTooOld);
// Only a script that the parser meets is sure to run before the app's.
else if (needsPolyfills()) document.write('<script type="module" src="POLYFILLS_URL"></script>');
