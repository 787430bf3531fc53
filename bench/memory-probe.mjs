// Prints a command's peak memory as its last line. It samples, since the system's own peak begins at the parent's size.
let peak = 0;
const sample = () => {
  peak = Math.max(peak, process.memoryUsage.rss());
};
setInterval(sample, 20).unref();
process.on("exit", () => {
  sample();
  console.log(peak);
});
