import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // node-canvas crashes when it is loaded only in worker threads.
    pool: 'forks',
    maxWorkers: '100%',
    // These limits catch a hang; they measure nothing.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
