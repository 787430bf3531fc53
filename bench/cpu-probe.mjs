// Loaded into a measured process, where it answers the benchmark with the CPU time used so far.
if (process.channel) {
  process.on("message", () => {
    const { user, system } = process.cpuUsage();
    process.send(user + system);
  });
  process.channel.unref();
}
