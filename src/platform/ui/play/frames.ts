/** Calls `onFrame` with the milliseconds since the last one, until the function that it gives is called. */
export function eachFrame(onFrame: (milliseconds: number) => void): () => void {
  let last: number | undefined;
  let request = requestAnimationFrame(function frame(time) {
    request = requestAnimationFrame(frame);
    onFrame(time - (last ?? time));
    last = time;
  });
  return () => cancelAnimationFrame(request);
}
