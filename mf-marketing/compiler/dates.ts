import { languageCodes } from '@brace/contract';

/** A day as `2027-03-15`, or why the text is none. */
type Reading = { day: string } | { problem: string };

const example = 'Write it as 2027-03-15.';

const timeOfDay = /(?:T|,?\s+(?:at\s+|um\s+)?)\d{1,2}(?::\d\d|\s*[ap]\.?m\b).*$/i;

function namesOf(date: Date): string[] {
  return languageCodes.map((language) =>
    date.toLocaleDateString(language, { month: 'long', timeZone: 'UTC' }).toLowerCase(),
  );
}

const monthNames = Array.from({ length: 12 }, (_, month) => namesOf(new Date(Date.UTC(2000, month))));

// German has these too, which are not the start of a name.
const otherSpellings = new Map(Object.entries({ mrz: 'märz', maerz: 'märz', jänner: 'januar' }));

/** A name may be cut short, as `Sept` is. A weekday such as `Mi` or `Sat` starts no month's name. */
function monthNamed(written: string): number | undefined {
  const word = otherSpellings.get(written) ?? written;
  const index = monthNames.findIndex((names) => word.length >= 3 && names.some((name) => name.startsWith(word)));
  return index === -1 ? undefined : index + 1;
}

function checked(year: number, month: number, dayOfMonth: number): Reading {
  const date = new Date(Date.UTC(year, month - 1, dayOfMonth));
  const exists = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === dayOfMonth;
  return exists ? { day: date.toISOString().slice(0, 10) } : { problem: 'is a day that does not exist.' };
}

/** Only dots say which comes first: wherever they are used, it is the day. */
function yearLast(first: number, second: number, year: number, hasDots: boolean): Reading {
  if (second > 12) return checked(year, first, second);
  if (first > 12 || first === second || hasDots) return checked(year, second, first);

  const spelled = (month: number, day: number) =>
    [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
  return { problem: `could be two days. Write it as ${spelled(second, first)} or ${spelled(first, second)}.` };
}

/** Reads a day in any of the site's languages, and never guesses. A time after it is ignored, with its zone. */
export function readDay(written: string): Reading {
  const text = written
    .replace(timeOfDay, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .toLowerCase();
  const digits = text.match(/\d+/g) ?? [];
  // The last one, since Spanish shortens both Tuesday and March to "mar".
  const month = (text.match(/\p{L}+/gu) ?? []).map(monthNamed).findLast(Boolean);

  const yearAt = digits.findIndex((part) => part.length === 4);
  const year = Number(digits[yearAt]);
  const [first = 0, second = 0] = digits.filter((_, index) => index !== yearAt).map(Number);

  const isWeek = /w\d/.test(text);
  if (isWeek || digits.length !== (month ? 2 : 3)) return { problem: `is no day. ${example}` };
  if (yearAt === -1) return { problem: `needs a year of four digits. ${example}` };
  if (month) return checked(year, month, first);
  if (yearAt === 0) return checked(year, first, second);
  return yearAt === 2 ? yearLast(first, second, year, /\d\.\s*\d/.test(text)) : { problem: `is no day. ${example}` };
}
