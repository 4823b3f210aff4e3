import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { earlyCallsScript, takeEarlyAnswer } from './early-answers.ts';

const url = '/orders?limit=3';
const runScript = new Function(earlyCallsScript([url], 'projects'));

describe('an early answer', () => {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['performance'] });
    vi.stubGlobal('window', {});
    vi.stubGlobal('document', { cookie: 'brace.session=first' });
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
    vi.stubGlobal('localStorage', { 'brace.user': JSON.stringify({ company: { role } }) });
    runScript();

    expect(takeEarlyAnswer({ url }) !== undefined).toBe(isAsked);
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
