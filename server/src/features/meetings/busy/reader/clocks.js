// @ts-check
import { tzOffset } from '@date-fns/tz';
import ICAL from 'ical.js';
import { findIana } from 'windows-iana';
import { textOf } from './components.js';

/** @import { Component } from './components.js' */

/**
 * Gives the instant at which a zone's clock shows a time. Such a "wall" time is the milliseconds that it would be in
 * UTC, so that counting days in it meets no daylight time.
 * @typedef {(wall: number) => number} Clock
 */

export const dayMs = 24 * 60 * 60_000;

/** @type {Clock} */
export const utc = (wall) => wall;

/** @param {number} wall */
export function toLibraryTime(wall) {
  return ICAL.Time.fromDateTimeString(new Date(wall).toISOString().slice(0, 19));
}

/**
 * A time that the clock skips or repeats has the offset from before the change, as RFC 5545 says.
 * @param {string} zone
 * @returns {Clock}
 */
export function ianaClock(zone) {
  const offsetAt = (/** @type {number} */ instant) => tzOffset(zone, new Date(instant)) * 60_000;

  return (wall) => {
    const [before, after] = [offsetAt(wall - dayMs), offsetAt(wall + dayMs)];
    const hasChanged = before !== after && offsetAt(wall - before) !== before && offsetAt(wall - after) === after;
    return wall - (hasChanged ? after : before);
  };
}

/** @param {string | undefined} name */
function knownClock(name) {
  try {
    return name ? ianaClock(new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Component | undefined} definition
 * @returns {Clock | undefined}
 */
function definedClock(definition) {
  if (!definition || definition[2].length === 0) return undefined;
  const zone = new ICAL.Timezone(new ICAL.Component(definition));
  // The library works out every change up to the year that it is asked about, and "for ever" may be the year 9999.
  const lastYear = Date.UTC(2100, 0);
  // Done now, so that no event's time limit pays for it.
  zone.utcOffset(toLibraryTime(lastYear));
  return (wall) => wall - zone.utcOffset(toLibraryTime(Math.min(wall, lastYear))) * 1000;
}

/**
 * Gives the way to find the clock of a `TZID`.
 * @param {Component[]} definitions The file's `VTIMEZONE`s.
 */
export function clockFinder(definitions) {
  /** @type {Map<string, Clock | undefined>} */
  const found = new Map();

  /** @param {string} name */
  function find(name) {
    // Node knows more of a place than a file tells, which may be only some years. Some put a path before the name.
    const place = /[A-Z][a-z]+(\/[\w+-]+)+$/.exec(name)?.[0];
    const definition = definitions.find((each) => textOf(each, 'tzid') === name);
    return knownClock(place) ?? definedClock(definition) ?? knownClock(findIana(name, '001')[0] ?? name);
  }

  return (/** @type {string} */ name) => {
    if (!found.has(name)) found.set(name, find(name));
    return found.get(name);
  };
}
