import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Each has workers of its own, since the server switches most of sharp's formats off for the whole process.
    projects: [
      { extends: true, test: { name: 'source', include: ['*/src/**/*.test.ts'] } },
      { extends: true, test: { name: 'compiler', include: ['*/compiler/**/*.test.ts'] } },
    ],
    // Each test makes its own database and app, so files can share a worker and load the server's code once.
    isolate: false,
    // The default leaves one core free, which on two cores doubles the time.
    maxWorkers: '100%',
    silent: 'passed-only',
    testTimeout: 30_000,
    hookTimeout: 30_000,
  },
});
