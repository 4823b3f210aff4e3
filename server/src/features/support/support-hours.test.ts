import { describe, expect, it } from 'vitest';
import { waitFrom } from './support-hours.ts';

const ordinary = { category: 'general', priority: 'medium' };
const urgent = { category: 'urgent', priority: 'low' };
const pressing = { category: 'general', priority: 'high' };
const site = { timeZone: 'America/New_York', holidays: ['2027-07-05'] };

describe('a support request', () => {
  it.each([
    ['that is urgent is due after four hours', urgent, '2027-03-01T10:00-05:00', '2027-03-01T14:00-05:00'],
    ['of high priority counts as urgent', pressing, '2027-03-01T16:30-05:00', '2027-03-02T11:30-05:00'],
    ['from before opening is due at closing', ordinary, '2027-03-01T03:00-05:00', '2027-03-01T18:00-05:00'],
    ['from the evening waits for the morning', urgent, '2027-03-01T22:00-05:00', '2027-03-02T13:00-05:00'],
    ['rests while the clocks go forward', ordinary, '2027-03-12T17:00-05:00', '2027-03-15T17:00-04:00'],
    ['rests while the clocks go back', urgent, '2027-11-06T12:00-04:00', '2027-11-08T13:00-05:00'],
    ['rests on a holiday', urgent, '2027-07-02T16:00-04:00', '2027-07-06T11:00-04:00'],
    ['runs on into the next year', ordinary, '2027-12-31T12:00-05:00', '2028-01-03T12:00-05:00'],
  ])('%s', (_name, request, since, due) => {
    expect(waitFrom(new Date(since), request, site).dueAt).toBe(new Date(due).toISOString());
  });
});
