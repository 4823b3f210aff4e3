import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { earlyCallsScript, takeEarlyAnswer } from './early-answers.ts';

const url = '/orders?limit=3';
const runScript = new Function(earlyCallsScript([{ url, right: 'projects' }]));
const storing = (role) => ({ 'brace.user': JSON.stringify({ company: { role } }) });

describe('an early answer', () => {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['performance'] });
    vi.stubGlobal('window', {});
    vi.stubGlobal('document', { cookie: 'brace.session=first' });
    vi.stubGlobal('sessionStorage', storing('owner'));
    vi.stubGlobal('fetch', async () => Response.json(['an order']));
    runScript();
  });
  afterEach(() => {
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });

  it('serves its call once', async () => {
    expect(await takeEarlyAnswer({ url })).toEqual({ status: 200, data: ['an order'] });
    expect(takeEarlyAnswer({ url })).toBeUndefined();
  });

  it.each([
    ['technical', true],
    ['billing', false],
  ])('for a stored %s member is asked for: %s', (role, isAsked) => {
    vi.stubGlobal('window', {});
    vi.stubGlobal('sessionStorage', {});
    vi.stubGlobal('localStorage', storing(role));
    runScript();

    expect(takeEarlyAnswer({ url }) !== undefined).toBe(isAsked);
  });

  it.each([
    ['technical', ['/auth/me', url]],
    ['billing', ['/auth/me']],
  ])('waits for the role of a %s member who is not stored', async (role, asked) => {
    const user = { company: { role } };
    const fetch = vi.fn(async () => Response.json(user));
    vi.stubGlobal('fetch', fetch);
    vi.stubGlobal('sessionStorage', {});
    runScript();

    expect(await takeEarlyAnswer({ url: '/auth/me' })).toEqual({ status: 200, data: user });
    expect(fetch.mock.calls.flat()).toEqual(asked);
  });

  it('about a user who is not stored also serves the page that asks for the user', async () => {
    const user = { company: { role: 'owner' } };
    const fetch = vi.fn(async () => Response.json(user));
    vi.stubGlobal('fetch', fetch);
    vi.stubGlobal('sessionStorage', {});
    new Function(earlyCallsScript([{ url: '/auth/me', right: 'projects' }]))();

    const take = () => takeEarlyAnswer({ url: '/auth/me' });
    expect([await take(), await take(), take()]).toEqual([
      { status: 200, data: user },
      { status: 200, data: user },
      undefined,
    ]);
    expect(fetch).toHaveBeenCalledOnce();
  });

  it.each([
    ['another login', () => Object.assign(document, { cookie: 'brace.session=second' })],
    ['a logout', () => Object.assign(document, { cookie: '' })],
    ['a write', () => takeEarlyAnswer({ method: 'post', url: '/orders' })],
    ['30 seconds', () => vi.advanceTimersByTime(30_000)],
  ])('is dropped after %s', (_event, happen) => {
    happen();

    expect(takeEarlyAnswer({ url })).toBeUndefined();
  });
});
