import { describe, expect, it } from 'vitest';
import { readDay } from './dates.ts';

describe('a date', () => {
  it.each([
    '2027-03-15',
    '2027-3-15',
    '2027/03/15',
    '2027.03.15',
    '20270315',
    '2027-03-15T23:30:00-05:00',
    '2027-03-15 09:00',
    '15.03.2027',
    '15. 3. 2027',
    '15.03.2027 г.',
    '15/03/2027',
    '03/15/2027',
    '3/15/2027 9:00 AM',
    '15-03-2027',
    'March 15, 2027',
    'Mar 15th 2027',
    '15 March 2027',
    '15-Mar-2027',
    'Mon, 15 Mar 2027 10:00:00 GMT',
    'Monday, March 15, 2027',
    '15. März 2027',
    '15. Mrz. 2027',
    '15 March 2027 10am',
    'Montag, 15. März 2027',
    '15 de marzo de 2027',
    '15 март 2027 г.',
    '2027年3月15日',
  ])('is read from %s', (written) => {
    expect(readDay(written)).toEqual({ day: '2027-03-15' });
  });

  it.each([
    ['04.03.2027', '2027-03-04'],
    ['03/03/2027', '2027-03-03'],
    ['Sept 1, 2027', '2027-09-01'],
    ['mar, 6 abr 2027', '2027-04-06'],
    ['29 February 2028', '2028-02-29'],
  ])('%s is %s', (written, day) => {
    expect(readDay(written)).toEqual({ day });
  });

  it.each([
    ['03/04/2027', 'could be two days. Write it as 2027-04-03 or 2027-03-04.'],
    ['03-04-2027', 'could be two days'],
    ['15.03.27', 'needs a year of four digits'],
    ['15 Mar 27', 'needs a year of four digits'],
    ['2027-02-29', 'does not exist'],
    ['2027-15-03', 'does not exist'],
    ['31/13/2027', 'does not exist'],
    ['March 2027', 'is no day'],
    ['2027-W10-3', 'is no day'],
    ['tomorrow', 'is no day'],
  ])('is refused as %s', (written, problem) => {
    expect(readDay(written).problem).toContain(problem);
  });
});
