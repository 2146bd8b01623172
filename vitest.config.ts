import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // node-canvas crashes when it is loaded only in worker threads.
    pool: 'forks',
    maxWorkers: '100%',
    // Loading the bot afresh for each file would add a third to the run.
    isolate: false,
    restoreMocks: true,
    // These limits catch a hang; they measure nothing.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
