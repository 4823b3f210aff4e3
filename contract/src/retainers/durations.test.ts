import { describe, expect, it } from 'vitest';
import { languageCodes } from '../site/languages.ts';
import { formatMinutes, minutesAsTyped, parseTypedMinutes } from './durations.ts';

describe('a typed time', () => {
  it.each([
    ...['1:30', '01:30', '1:30 h', '1,5 h', '1.5', '1,50', '90m', '90 min', '90', ' 90 Min. '].map((each) => [
      each,
      90,
    ]),
    ...['1h30', '1h 30m', '1 H 30', '1 Std. 30 Min.', '1 ч 30 мин', '1,5 часа', '１：３０'].map((each) => [each, 90]),
    ...[':45', '0:45', ',75', '0.75h', '45 minutos', '45\u00a0min\u200b'].map((each) => [each, 45]),
    ['2h', 120],
    ['2 hours', 120],
    ['1h5', 65],
    ['5m', 5],
    ['1.25', 75],
    ['1.67 h', 100],
  ])('%s is %i minutes', (typed, minutes) => {
    expect(parseTypedMinutes(typed)).toBe(minutes);
  });

  it.each(['2', '12', '1.30', '1,45 h', '1,500', '1 30', '1:5', '1:75', '1h90', '1.5m', '-1h', '1d', 'soon', '', '.'])(
    '"%s" is refused, since it is no time or may be two',
    (typed) => {
      expect(parseTypedMinutes(typed)).toBeUndefined();
    },
  );

  it('is read back from how any language shows it', () => {
    for (const minutes of [1, 45, 60, 100, 6000]) {
      const shown = [minutesAsTyped(minutes), ...languageCodes.map((language) => formatMinutes(minutes, language))];
      expect(shown.map(parseTypedMinutes)).toEqual(shown.map(() => minutes));
    }
  });
});
