import { describe, expect, it } from 'vitest';
import { describeError } from '../../platform/faults/describe-error.ts';
import { loadSettings } from '../../platform/settings/settings.ts';
import { startAlertReceiver } from '../../testing/alert-receiver.ts';
import { createTestFolder } from '../../testing/test-database.ts';
import { postTestAlert } from './alert-command.ts';

const tryAlert = async (variables) =>
  postTestAlert(await loadSettings(variables, await createTestFolder())).catch(describeError);

describe('portal alert test', () => {
  it('posts once, and says what came of it without the secret address', async () => {
    const { url, posts } = await startAlertReceiver([403]);

    expect(await tryAlert({ ALERT_URL: url })).toBe('Cannot post to ALERT_URL: ALERT_URL answered 403');
    expect(await tryAlert({ ALERT_URL: url })).toMatch(/^ALERT_URL took the test alert/);
    expect(posts).toHaveLength(2);
    expect(posts[1]).toEqual({ type: 'application/json', body: { text: expect.stringContaining('this is a test') } });
  });

  it('says so when there is no address', async () => {
    expect(await tryAlert({})).toMatch(/^ALERT_URL is not set/);
  });
});
