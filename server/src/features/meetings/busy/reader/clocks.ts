import { tzOffset } from '@date-fns/tz';
import ICAL from 'ical.js';
import { findIana } from 'windows-iana';
import { dayMs } from '../../../../platform/time/clock.ts';
import type { Component } from './components.ts';
import { textOf } from './components.ts';

/**
 * Gives the instant at which a zone's clock shows a time. Such a "wall" time is the milliseconds that it would be in
 * UTC, so that counting days in it meets no daylight time.
 */
export type Clock = (wall: number) => number;

export const utc: Clock = (wall) => wall;

export function toLibraryTime(wall: number): ICAL.Time {
  return ICAL.Time.fromDateTimeString(new Date(wall).toISOString().slice(0, 19));
}

/** A time that the clock skips or repeats has the offset from before the change, as RFC 5545 says. */
export function ianaClock(zone: string): Clock {
  const offsetAt = (instant: number) => tzOffset(zone, new Date(instant)) * 60_000;

  return (wall) => {
    const [before, after] = [offsetAt(wall - dayMs), offsetAt(wall + dayMs)];
    const hasChanged = before !== after && offsetAt(wall - before) !== before && offsetAt(wall - after) === after;
    return wall - (hasChanged ? after : before);
  };
}

function knownClock(name: string | undefined): Clock | undefined {
  try {
    return name ? ianaClock(new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone) : undefined;
  } catch {
    return undefined;
  }
}

function definedClock(definition: Component | undefined): Clock | undefined {
  if (!definition || definition[2].length === 0) return undefined;
  const zone = new ICAL.Timezone(new ICAL.Component(definition));
  // The library works out every change up to the year that it is asked about, and "for ever" may be the year 9999.
  const lastYear = Date.UTC(2100, 0);
  // Done now, so that no event's time limit pays for it.
  zone.utcOffset(toLibraryTime(lastYear));
  return (wall) => wall - zone.utcOffset(toLibraryTime(Math.min(wall, lastYear))) * 1000;
}

/** Gives the way to find the clock of a `TZID`, from the file's `VTIMEZONE`s. */
export function clockFinder(definitions: Component[]) {
  const found = new Map<string, Clock | undefined>();

  function find(name: string) {
    if (name === 'tzone://Microsoft/Utc') return utc;
    // Node knows more of a place than a file tells, which may be only some years. Some put a path before the name.
    const place = /[A-Z][a-z]+(\/[\w+-]+)+$/.exec(name)?.[0];
    const definition = definitions.find((each) => textOf(each, 'tzid') === name);
    return knownClock(place) ?? definedClock(definition) ?? knownClock(findIana(name, '001')[0] ?? name);
  }

  return (name: string) => {
    if (!found.has(name)) found.set(name, find(name));
    return found.get(name);
  };
}
