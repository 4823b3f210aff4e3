import { findChromium } from '@brace/tooling/chromium';
import { defineConfig } from '@playwright/test';

// `npm test` has the journeys. These run in `npm run test:ops`, as do tests tagged `@slow`.
const sweeps = ['accessibility', 'legibility', 'office-week', 'site-config'];
const mishaps = [
  'browser-crashes',
  'ended-login',
  'federation',
  'load-failures',
  'lost-answers',
  'office-changes',
  'translated-page',
];
// Printing needs Poppler, and `npm test` asks for nothing but Chromium.
const slow = new RegExp(`@slow|(${[...sweeps, ...mishaps, 'printing'].join('|')})\\.spec`);

export default defineConfig({
  globalSetup: './support/global-setup.ts',
  fullyParallel: true,
  forbidOnly: true,
  // One more than two cores need, since a test often waits for a timer or for its next look at the page.
  workers: 3,
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1360, height: 860 },
    // Drawing transitions without a graphics card is slow. A file whose tests depend on them turns them on.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      // A name that is not localhost, and so no secure context, as a phone would see the site.
      args: ['--host-resolver-rules=MAP agency.test 127.0.0.1'],
    },
  },
  projects: [
    { name: 'site', testDir: 'site', grepInvert: slow },
    // The longest tests come first, so that no core stands idle at the end.
    { name: 'ops', testDir: 'ops', timeout: 600_000 },
    { name: 'site-slow', testDir: 'site', grep: slow, timeout: 180_000 },
  ],
});
