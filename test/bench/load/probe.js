// Loaded into the bot's process, to answer the benchmark's questions about it.
import process from 'node:process';

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({
    peakMegabytes: (process.resourceUsage().maxRSS * 1024) / 1e6,
    cpuMs: (user + system) / 1000,
  });
});
