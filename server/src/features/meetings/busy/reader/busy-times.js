// @ts-check
import { createContext, Script } from 'node:vm';
import { clockFinder, dayMs, ianaClock, utc } from './clocks.js';
import { propertiesOf, readComponents, textOf } from './components.js';
import { instantOf, readEvent, readPeriod } from './events.js';
import { busyOccurrences } from './series.js';

/** @import { Component } from './components.js' */
/** @import { Event, Occurrence } from './events.js' */

/** @typedef {[start: number, end: number]} Span Instants, in milliseconds. */
/** @typedef {{ content: Uint8Array, from: number, to: number, agencyZone: string, meetingIds: string[] }} Task */
/** @typedef {{ times: Span[], doubtfulEvents: number }} Reading */

const seriesLimitMs = 2000;

const context = createContext();
const callWork = new Script('work()');

/**
 * Only a script's timeout can interrupt a loop inside the library.
 * @param {() => Occurrence[]} work
 * @returns {Occurrence[]}
 */
function withinSeriesLimit(work) {
  context.work = work;
  return callWork.runInContext(context, { timeout: seriesLimitMs });
}

/**
 * Exchange wraps the UID of an invitation in one of its own, in hexadecimal.
 * @param {Component} event
 */
function invitationId(event) {
  const uid = textOf(event, 'uid');
  return /vCal-Uid.{4}([\w-]+)/s.exec(Buffer.from(uid, 'hex').toString('latin1'))?.[1] ?? uid;
}

/** @param {Component} list */
function listedAsBusy(list) {
  return propertiesOf(list, 'freebusy')
    .filter(([, { fbtype }]) => fbtype?.toUpperCase() !== 'FREE')
    .flatMap(([, , , ...periods]) => periods.map((period) => readPeriod(/** @type {unknown[]} */ (period), utc)));
}

/**
 * Each series' changed occurrences, earliest first.
 * @param {Event[]} events
 */
function changesByUid(events) {
  /** @type {Map<string, Event[]>} */
  const changes = new Map();
  const replacedAt = (/** @type {Event} */ { replaces }) => replaces?.wall ?? 0;

  for (const change of events.filter(({ replaces }) => replaces).sort((a, b) => replacedAt(a) - replacedAt(b))) {
    changes.set(change.uid, [...(changes.get(change.uid) ?? []), change]);
  }
  return changes;
}

/**
 * Joins what overlaps or touches, so that not even the number of events is kept.
 * @param {Occurrence[]} occurrences
 * @param {Task} period
 */
function mergedSpans(occurrences, { from, to }) {
  const spans = occurrences
    .map(({ start, length }) => {
      const lastDay = Math.min(start.wall + length.days * dayMs, to + dayMs);
      return { start: Math.max(instantOf(start), from), end: Math.min(start.clock(lastDay) + length.ms, to) };
    })
    .filter(({ start, end }) => start < end)
    .sort((first, second) => first.start - second.start);

  /** @type {Span[]} */
  const merged = [];
  for (const { start, end } of spans) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/**
 * An event that cannot be read in full is counted as doubtful, and takes none of the others with it.
 * @param {Task} task
 * @returns {Reading | null} Null if it is no whole calendar.
 */
export function busyTimes(task) {
  const file = readComponents(new TextDecoder().decode(task.content));
  if (!file) return null;

  /** @type {Set<unknown>} */
  const doubtful = new Set();
  const named = (/** @type {string} */ name) => file.components.filter((component) => component[0] === name);
  const findClock = clockFinder(named('vtimezone'));
  const agencyClock = ianaClock(task.agencyZone);

  /**
   * @template Item, Result
   * @param {Item[]} items
   * @param {(item: Item) => Result[]} read
   * @param {(item: Item) => Result[]} fallback
   */
  function readEach(items, read, fallback = () => []) {
    return items.flatMap((item) => {
      try {
        return read(item);
      } catch {
        doubtful.add(item);
        return fallback(item);
      }
    });
  }

  /** @param {Component} component */
  function readInItsZones(component) {
    return readEvent(component, (name) => {
      const clock = name ? findClock(name) : agencyClock;
      if (!clock) doubtful.add(component);
      return clock ?? agencyClock;
    });
  }

  // The portal knows its own meetings better than a calendar that has missed a move or a cancellation.
  const meetingIds = new Set(task.meetingIds);
  const foreign = named('vevent').filter((event) => !meetingIds.has(invitationId(event)));
  const events = readEach(foreign, (component) => [readInItsZones(component)]);
  const changes = changesByUid(events);

  const alone = (/** @type {Event} */ event) => (event.isFree ? [] : [event]);
  /** @param {Event} event */
  function occurrencesOf(event) {
    if (event.replaces) return alone(event);
    const expand = () => busyOccurrences(event, changes.get(event.uid) ?? [], task);
    return event.rules.length > 0 ? withinSeriesLimit(expand) : expand();
  }

  const busy = [...readEach(events, occurrencesOf, alone), ...readEach(named('vfreebusy'), listedAsBusy)];
  return { times: mergedSpans(busy, task), doubtfulEvents: file.unreadable + doubtful.size };
}
