import { describe, expect, it } from 'vitest';
import { loadSettings } from '../../platform/settings/settings.ts';
import { createTestFolder } from '../../testing/test-database.ts';
import { startMessage } from './start-message.ts';

const placeholders = { email: 'hello@example.com', phone: '+1 555 010 0199' };

async function messageFor(variables: NodeJS.ProcessEnv, contacts = placeholders, state = {}) {
  const settings = await loadSettings(variables, await createTestFolder());
  return startMessage({ ...settings, site: { ...settings.site, ...contacts } }, 4321, state);
}

describe('the start message', () => {
  it('gives the address, and says how to open it to a phone', async () => {
    expect(await messageFor({})).toMatch(/http:\/\/localhost:4321\n.*phone.*HOST=0\.0\.0\.0/);
    expect(await messageFor({ HOST: '0.0.0.0' })).toMatch(/http:\/\/localhost:4321\n.*phone.*port 4321/);
  });

  it('names the one address that answers, when HOST is such', async () => {
    expect(await messageFor({ HOST: '192.0.2.7' })).toContain('http://192.0.2.7:4321');
  });

  it('says where mail goes when there is no mail server', async () => {
    expect(await messageFor({})).toMatch(/SMTP_URL is not set.*data.mail/);
    expect(await messageFor({ SMTP_URL: 'smtp://127.0.0.1' })).not.toContain('SMTP_URL');
  });

  it('says that the demo keeps its mail', async () => {
    expect(await messageFor({}, placeholders, { isDemo: true })).toContain('The demo ignores SMTP_URL');
  });

  it('says how to make the first founder, until there is one', async () => {
    expect(await messageFor({}, placeholders, { needsFounder: true })).toContain('staff add EMAIL');
    expect(await messageFor({})).not.toContain('staff add');
  });

  it('warns of placeholder contacts on https only', async () => {
    const https = { PUBLIC_URL: 'https://agency.test' };

    expect(await messageFor(https)).toContain('placeholder email and phone');
    expect(await messageFor({})).not.toContain('placeholder');
    expect(await messageFor(https, { email: 'hi@agency.test', phone: '+44 20 7946 0000' })).not.toContain(
      'placeholder',
    );
  });
});
