import type { Language } from '../site/languages.ts';

/** "2 hr 30 min", "10 hr" or "45 min". */
export function formatMinutes(total: number, language: Language): string {
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  const inUnit = (value: number, unit: string) => value.toLocaleString(language, { style: 'unit', unit });

  if (hours === 0 && minutes > 0) return inUnit(minutes, 'minute');
  return minutes === 0 ? inUnit(hours, 'hour') : `${inUnit(hours, 'hour')} ${inUnit(minutes, 'minute')}`;
}

/** As a time field shows it, and reads it back: "2:30". */
export function minutesAsTyped(total: number): string {
  return `${Math.floor(total / 60)}:${String(total % 60).padStart(2, '0')}`;
}

// In all of the site's languages, since a founder's keyboard need not match the page.
const hourUnit = /(?:h|hrs?|hours?|horas?|std|stunden?|ч|час|часа)\.?/.source;
const minuteUnit = /(?:m|mins?|minutes?|minutos?|minuten|м|мин|минута|минути)\.?/.source;

const asClock = new RegExp(String.raw`^(?<hours>\d*):(?<minutes>[0-5]\d)(?:${hourUnit})?$`);
const withUnits = new RegExp(String.raw`^(?<hours>\d+)${hourUnit}(?:(?<minutes>[0-5]?\d)(?:${minuteUnit})?)?$`);
const onlyMinutes = new RegExp(String.raw`^(?<minutes>\d+)${minuteUnit}$`);
const decimalHours = new RegExp(String.raw`^(?<hours>\d*)[.,](?<fraction>\d{1,2})(?:${hourUnit})?$`);

/** A number alone may mean hours up to here, and above only minutes. */
const longestLikelyHours = 12;

/** `1.30` may be meant as 1:30, while `1.25` and `1.50` are how quarters and halves are written. */
const looksLikeMinutes = (fraction: string) => /^(05|1[05]|20|3[05]|4[05]|55)$/.test(fraction);

/** Reads `1:30`, `1,5 h`, `1h30`, `90m` and `90` as 90 minutes. Anything that could mean two times gives nothing. */
export function parseTypedMinutes(typed: string): number | undefined {
  if (/\d\s+\d/.test(typed)) return undefined;
  const text = typed
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase();
  if (/^\d+$/.test(text)) return Number(text) > longestLikelyHours ? Number(text) : undefined;

  const match = asClock.exec(text) ?? withUnits.exec(text) ?? onlyMinutes.exec(text) ?? decimalHours.exec(text);
  const { hours = '', minutes = '', fraction = '' } = match?.groups ?? {};
  if (!match || looksLikeMinutes(fraction)) return undefined;
  return Math.round(Number(`0${hours}.${fraction}`) * 60) + Number(minutes);
}
