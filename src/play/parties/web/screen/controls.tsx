import { useFullscreenDocument, useIdle } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { useSoundSetting } from "#platform/public/client.ts";
import classes from "./screen.module.css";

const IDLE_MS = 2500;

/** One button to start the show. After that, the controls appear only for a moving mouse or the keyboard. */
export function Controls(): ReactNode {
  const { isOn, setOn, volume, setVolume } = useSoundSetting();
  const { fullscreen, toggle } = useFullscreenDocument();
  const [hasStarted, setStarted] = useState(false);
  const isIdle = useIdle(IDLE_MS);
  // A browser may refuse, and the show then stays in its window.
  const toggleFullscreen = (): unknown => Promise.resolve(toggle()).catch(() => {});

  function start(): void {
    setStarted(true);
    setOn(true);
    if (volume === 0) setVolume(60);
    if (!fullscreen) toggleFullscreen();
  }

  return (
    <div className={classes.controls} data-idle={hasStarted && isIdle}>
      {hasStarted ? (
        <>
          <button type="button" className={classes.button} onClick={() => setOn(!isOn)}>
            {isOn ? "Mute" : "Sound on"}
          </button>
          <button type="button" className={classes.button} onClick={toggleFullscreen}>
            {fullscreen ? "Leave full screen" : "Full screen"}
          </button>
        </>
      ) : (
        <button type="button" className={`${classes.button} ${classes.start}`} onClick={start}>
          Sound and full screen
        </button>
      )}
    </div>
  );
}
