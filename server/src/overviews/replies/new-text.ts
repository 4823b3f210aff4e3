import { countWords, markerPattern } from '../../platform/mail/reply-marks.ts';
import {
  aboveHeaders,
  attributionLength,
  fromLabel,
  isBlank,
  withoutIntroduction,
  withoutLast,
} from './introductions.ts';

const isQuoted = (line: string) => /^\s*>/.test(line);
const linesOf = (text: string) => text.split(/\r\n?|\n/);
const textOf = (lines: string[]) => lines.join('\n').trim();

const names = (agency: string[], text: string) => agency.some((name) => text.includes(name));
const isFooter = (agency: string[], line: string) =>
  agency.some((name) => line.replace(/^[>\s]+/, '').startsWith(name));

/**
 * What somebody has written in a reply, without our mail that it quotes. It goes by the marker line of that mail, so
 * whatever else looks like a quotation or a header, such as pasted output, stays. `agency` has our names and addresses.
 */
export function newTextOf(written: string, agency: string[]): string {
  const lines = linesOf(written);
  const markerAt = lines.findIndex((line) => markerPattern.test(line));
  const start = markerAt >= 0 ? markerAt : startOfTrimmedQuotation(lines, agency);
  if (start < 0) return textOf(withoutCopyOfOurMail(lines, agency));

  const [above, [first = '', ...below]] = [lines.slice(0, start), lines.slice(start)];
  if (isQuoted(first)) return [aboveQuotation(above, agency), ...answersWithin(below, agency)].join('\n\n').trim();

  // Nothing shows where a quotation without signs ends, so all that follows is taken to be part of it.
  const beforeMarker = [...above, first.slice(0, first.search(markerPattern))];
  return textOf(withoutIntroduction(withoutLast(beforeMarker, isBlank)));
}

/** Whether a quotation without signs has more words than our mail had, as with "my answers are below in red". */
export function isWrittenInto(written: string, ours: { agencyName: string; wordCount: number }): boolean {
  const lines = linesOf(written);
  const markerAt = lines.findIndex((line) => markerPattern.test(line));
  if (markerAt < 0 || isQuoted(lines[markerAt] ?? '')) return false;

  let words = 0;
  for (const line of lines.slice(markerAt + 1)) {
    const namesUs = isFooter([ours.agencyName], line);
    if (namesUs && words >= ours.wordCount) return words > ours.wordCount;
    // The HTML part has our name above the heading too.
    if (!namesUs || words > 0) words += countWords(line);
  }
  return false;
}

/** For a quotation with signs whose marker was deleted. Its attribution stands above it, or is its first line. */
function startOfTrimmedQuotation(lines: string[], agency: string[]): number {
  const attributionIn = (some: string[]) => some.slice(some.length - attributionLength(some)).join(' ');

  return lines.findIndex((line, index) => {
    if (!isQuoted(line) || isQuoted(lines[index - 1] ?? '')) return false;
    const above = withoutLast(lines.slice(Math.max(0, index - 4), index), isBlank);
    return names(agency, attributionIn(above)) || names(agency, attributionIn([line]));
  });
}

/** For one without signs whose marker was deleted. Pasted headers of ours are not followed by our footer. */
function withoutCopyOfOurMail(lines: string[], agency: string[]): string[] {
  const from = lines.findIndex((line) => fromLabel.test(line) && names(agency, line));
  const endsAsOurs = from >= 0 && lines.slice(from).some((line) => isFooter(agency, line));
  return endsAsOurs ? aboveHeaders(lines.slice(0, from)) : lines;
}

function aboveQuotation(lines: string[], agency: string[]): string {
  const outside = withoutLast(lines, isQuoted);
  // Apple Mail puts the attribution into the quotation.
  if (attributionLength(withoutLast(lines.slice(outside.length), isBlank)) > 0) return textOf(outside);
  // Headers seldom lead into such a quotation, so they are the writer's own unless they name us.
  return textOf(withoutIntroduction(withoutLast(outside, isBlank), (from) => names(agency, from)));
}

/** What stands between the lines of the quotation, and below it, where Thunderbird starts a reply. */
function answersWithin(lines: string[], agency: string[]): string[] {
  const footer = lines.findLastIndex((line) => isQuoted(line) && isFooter(agency, line));
  // Past the end of our mail, a line that looks quoted is the writer's own.
  const end = footer < 0 ? -1 : lines.findIndex((line, index) => index > footer && !isQuoted(line));

  const answers: string[][] = [[]];
  for (const [index, line] of lines.entries()) {
    if (isQuoted(line) && (end < 0 || index < end)) answers.push([]);
    else answers.at(-1)?.push(line);
  }
  return answers.map(textOf).filter(Boolean);
}
