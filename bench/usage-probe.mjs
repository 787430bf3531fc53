// Loaded into a measured process, where it answers the benchmark with the CPU time and the memory used so far.
if (process.channel) {
  process.on("message", () => process.send(process.resourceUsage()));
  process.channel.unref();
}
