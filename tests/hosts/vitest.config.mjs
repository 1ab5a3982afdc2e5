// scripts/test-hosts.mjs installs and builds what these tests need.
import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.mjs';

export default defineConfig({
  test: {
    ...base.test,
    include: ['tests/{hosts,long}/**/*.test.ts'],
    exclude: [],
    globalSetup: [],
  },
});
