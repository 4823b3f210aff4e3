import { markerPattern } from '../../platform/mail/reply-marks.ts';

const isQuoted = (line: string) => /^\s*>/.test(line);
const isBlank = (line: string) => line.trim() === '';

const longestAttribution = 400;
const attributionSign = /wrote|schrieb|escribió|написа|@|\d:\d\d/i;
const attributionStart = /^[>\s]*(On|Am|El|На|В|Le|Il|Op|Em)\s.*\d/;

// Outlook's From, Sent, To and Subject, some of which may be wrapped.
const mostHeaderLines = 16;
const fromLabel = /^[\s*]*(From|Von|De|От|Da|Van|Od)\s?:/i;
const ruleAboveHeaders = /^\s*[-_]{5}/;

/**
 * What somebody has written in a reply, without our mail that it quotes. It goes by the marker line of that mail, so
 * whatever else looks like a quotation or a header, such as pasted output, stays.
 */
export function newTextOf(written: string, agency: string[]): string {
  const lines = written.split(/\r\n?|\n/);
  const markerAt = lines.findIndex((line) => markerPattern.test(line));
  const start = markerAt >= 0 ? markerAt : startOfTrimmedQuotation(lines, agency);
  if (start < 0) return lines.join('\n').trim();

  const [above, [first = '', ...below]] = [lines.slice(0, start), lines.slice(start)];
  if (isQuoted(first)) return [aboveQuotation(above, agency), ...answersWithin(below, agency)].join('\n\n').trim();

  // Nothing shows where a quotation without signs ends, so all that follows is taken to be part of it.
  const beforeMarker = [...above, first.slice(0, first.search(markerPattern))];
  return withoutIntroduction(withoutLast(beforeMarker, isBlank)).join('\n').trim();
}

/** For a reply in which the marker was deleted. */
function startOfTrimmedQuotation(lines: string[], agency: string[]): number {
  return lines.findIndex((line, index) => {
    if (!isQuoted(line) || isQuoted(lines[index - 1] ?? '')) return false;
    const above = withoutLast(lines.slice(Math.max(0, index - 4), index), isBlank);
    const attribution = above.slice(above.length - attributionLength(above)).join(' ');
    return agency.some((name) => attribution.includes(name));
  });
}

function aboveQuotation(lines: string[], agency: string[]): string {
  const outside = withoutLast(lines, isQuoted);
  // Apple Mail puts the attribution into the quotation.
  const isIntroduced = attributionLength(withoutLast(lines.slice(outside.length), (line) => /^[>\s]*$/.test(line))) > 0;
  const text = withoutLast(outside, isBlank);
  // Headers seldom lead into such a quotation, so they are the writer's own unless they name us.
  const isOurs = (from: string) => agency.some((name) => from.includes(name));
  return (isIntroduced ? text : withoutIntroduction(text, isOurs)).join('\n').trim();
}

/** What stands between the lines of the quotation, and below it, where Thunderbird starts a reply. */
function answersWithin(lines: string[], agency: string[]): string[] {
  const isFooter = (line: string) =>
    isQuoted(line) && agency.some((name) => line.replace(/^[>\s]+/, '').startsWith(name));
  const footer = lines.findLastIndex(isFooter);
  // Past the end of our mail, a line that looks quoted is the writer's own.
  const end = footer < 0 ? -1 : lines.findIndex((line, index) => index > footer && !isQuoted(line));

  const answers: string[][] = [[]];
  for (const [index, line] of lines.entries()) {
    if (isQuoted(line) && (end < 0 || index < end)) answers.push([]);
    else answers.at(-1)?.push(line);
  }
  return answers.map((answer) => answer.join('\n').trim()).filter(Boolean);
}

/** Takes off the attribution or the headers with which a mail program leads into a quotation. */
function withoutIntroduction(lines: string[], isOurs = (_from: string) => true): string[] {
  const length = attributionLength(lines);
  if (length > 0) return lines.slice(0, -length);

  const from = lines.findLastIndex((line) => fromLabel.test(line));
  if (from < 0 || lines.length - from > mostHeaderLines || !isOurs(lines[from] ?? '')) return lines;
  const text = withoutLast(lines.slice(0, from), isBlank);
  return ruleAboveHeaders.test(text.at(-1) ?? '') ? text.slice(0, -1) : text;
}

/** How many of the last lines say "On Monday, somebody wrote:". Gmail wraps that. */
function attributionLength(lines: string[]): number {
  const tail = lines.slice(-3);
  const start = tail.findLastIndex((line) => line.length <= longestAttribution && attributionStart.test(line));
  const isWrapped = start >= 0 && !tail.slice(start).some(isBlank);
  const attribution = tail.slice(isWrapped ? start : -1);

  const text = attribution.join(' ').trim();
  return text.length <= longestAttribution && text.endsWith(':') && attributionSign.test(text) ? attribution.length : 0;
}

function withoutLast(lines: string[], isUnwanted: (line: string) => boolean): string[] {
  return lines.slice(0, lines.findLastIndex((line) => !isUnwanted(line)) + 1);
}
