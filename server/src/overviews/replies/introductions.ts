// The lines with which a mail program leads into a quotation: an attribution, or the quoted mail's headers.

export const isBlank = (line: string) => /^[>\s]*$/.test(line);

export function withoutLast(lines: string[], isUnwanted: (line: string) => boolean): string[] {
  return lines.slice(0, lines.findLastIndex((line) => !isUnwanted(line)) + 1);
}

const longestAttribution = 400;
const attributionSign = /wrote|schrieb|escribió|написа|@|\d:\d\d/i;
const attributionStart = /^[>\s]*(On|Am|El|На|В|Le|Il|Op|Em)\s|@/;
const date = /\b20\d\d\b|\d[./]\d{1,2}[./]\d\d/;

/** How many of the last lines say "On Monday, somebody wrote:". */
export function attributionLength(lines: string[]): number {
  const tail = lines.slice(-3);
  // Gmail wraps it. Its date shows where it starts, so a last line with a date is all of it.
  const start = tail.findLastIndex((line) => date.test(line));
  const first = tail[start] ?? '';
  const isWrapped = attributionStart.test(first) && /\d:\d\d|@/.test(first) && !tail.slice(start).some(isBlank);
  const attribution = tail.slice(isWrapped ? start : -1);

  const text = attribution.join(' ').trim();
  return text.length <= longestAttribution && text.endsWith(':') && attributionSign.test(text) ? attribution.length : 0;
}

// From, Sent, To and Subject, some of which may be wrapped.
const mostHeaderLines = 16;
export const fromLabel = /^[\s*>]*(From|Von|De|От|Da|Van|Od)\s?:/i;
// A rule, or the date with which GMX begins.
const aboveFrom = /^[\s>]*([-_]{5}|Gesendet:|Sent:)/;

export function withoutIntroduction(lines: string[], isOurs = (_from: string) => true): string[] {
  const length = attributionLength(lines);
  if (length > 0) return lines.slice(0, -length);

  const from = lines.findLastIndex((line) => fromLabel.test(line));
  if (from < 0 || lines.length - from > mostHeaderLines || !isOurs(lines[from] ?? '')) return lines;
  return aboveHeaders(lines.slice(0, from));
}

export function aboveHeaders(linesAboveFrom: string[]): string[] {
  const text = withoutLast(linesAboveFrom, isBlank);
  return aboveFrom.test(text.at(-1) ?? '') ? text.slice(0, -1) : text;
}
