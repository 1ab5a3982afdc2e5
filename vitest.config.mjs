import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // These have their own command, since they install other browsers and tools, or take minutes.
    exclude: ['tests/hosts/**', 'tests/long/**'],
    // By default one core is left idle, which on two is half the machine.
    maxWorkers: availableParallelism(),
    globalSetup: 'tests/build-first.ts',
    // The package is tested as it was built, not as Vite would transform it.
    server: { deps: { external: [/\/lib\/[^/]+\.js$/] } },
    // These only end a hang. No test judges speed.
    testTimeout: 600_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});
