// Plain HTTP has no wake lock, but a device stays awake for a video that plays.
import { useEffect } from "react";
import { useWakeLock } from "#platform/public/ui.ts";

const SILENCE = new URL("./silence.mp4", import.meta.url).href;
const REWIND_AT_SECONDS = 5;
/** A browser lets a video with sound begin in these alone. */
const GESTURES = ["click", "touchend", "keyup"];

/** It is in no page, and so outlasts them all. Safari remembers that this element was once started by a tap. */
let video: HTMLVideoElement | undefined;
let holders = 0;

/** Its sound track is silent, and not muted: a muted video keeps nothing awake. On iOS neither does one with `loop`. */
function createVideo(): HTMLVideoElement {
  const made = Object.assign(document.createElement("video"), { src: SILENCE, playsInline: true });
  made.addEventListener("timeupdate", () => {
    if (made.currentTime > REWIND_AT_SECONDS) made.currentTime = 0;
  });
  return made;
}

function play(): void {
  video ??= createVideo();
  if (document.hidden) video.pause();
  else if (video.paused) video.play().catch(() => "The next tap tries again.");
}

/** Keeps the display on. Without a wake lock, that begins with the first tap. */
export function useStayAwake(isWanted = true): void {
  useWakeLock(isWanted);
  useEffect(() => {
    if (!isWanted || navigator.wakeLock) return;
    const listening = new AbortController();
    holders++;
    if (video || navigator.userActivation?.hasBeenActive) play();
    for (const event of [...GESTURES, "visibilitychange"])
      document.addEventListener(event, () => play(), { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      if (--holders === 0) video?.pause();
    };
  }, [isWanted]);
}
