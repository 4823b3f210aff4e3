import ICAL from 'ical.js';

// As jCal, RFC 7265.
export type Property = [name: string, parameters: Record<string, string>, type: string, ...values: unknown[]];
export type Component = [name: string, properties: Property[], components: Component[]];

// Some programs write a date without `VALUE=DATE`.
ICAL.design.strict = false;

const aboutTime = new Set([
  ...['BEGIN', 'END', 'UID', 'RECURRENCE-ID', 'DTSTART', 'DTEND', 'DURATION', 'RRULE', 'RDATE', 'EXDATE'],
  ...['STATUS', 'TRANSP', 'X-MICROSOFT-CDO-BUSYSTATUS', 'FREEBUSY', 'TZID', 'TZOFFSETFROM', 'TZOFFSETTO'],
]);

/** The lines that say when, unfolded. Titles and descriptions are most of a file, and where its mistakes are. */
function linesAboutTime(text: string): string[] {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/\n[ \t]/g, '')
    .split('\n')
    .filter((line) => aboutTime.has(/^[\w-]+(?=[:;])/.exec(line)?.[0].toUpperCase() ?? ''))
    .map((line) => line.trimEnd());
}

function parse(source: string): Component | undefined {
  try {
    const parsed = ICAL.parse(source);
    // It is a list where a component of an unknown kind follows.
    return (Array.isArray(parsed[0]) ? parsed[0] : parsed) as Component;
  } catch {
    return undefined;
  }
}

/**
 * Parses each component alone, since the library gives up a whole file for one bad line.
 * Gives nothing for what is no calendar, or only the beginning of one.
 */
export function readComponents(text: string) {
  const lines = linesAboutTime(text).join('\n');
  if (!/^\s*BEGIN:VCALENDAR/i.test(text) || !/\nEND:VCALENDAR$/i.test(lines)) return undefined;

  const sources = lines.split(/^(?=BEGIN:(?:VEVENT|VFREEBUSY|VTIMEZONE|VTODO|VJOURNAL)$|END:VCALENDAR$)/im);
  const parsed = sources.filter((source) => /^BEGIN:V(EVENT|FREEBUSY|TIMEZONE)/i.test(source)).map(parse);
  const components = parsed.filter((component) => component !== undefined);
  return { components, unreadable: parsed.length - components.length };
}

export function propertiesOf([, properties]: Component, name: string): Property[] {
  return properties.filter((property) => property[0] === name);
}

/** Empty if it has none. */
export function textOf(component: Component, name: string): string {
  return String(propertiesOf(component, name)[0]?.[3] ?? '');
}
