import { dayMs } from '../../../../platform/time/clock.ts';
import { computeWithin } from '../../../../platform/time/time-limit.ts';
import { clockFinder, ianaClock, utc } from './clocks.ts';
import type { Component } from './components.ts';
import { propertiesOf, readComponents, textOf } from './components.ts';
import type { Event, Occurrence } from './events.ts';
import { instantOf, readEvent, readPeriod } from './events.ts';
import { busyOccurrences } from './series.ts';

/** Instants, in milliseconds. */
export type Span = [start: number, end: number];

export interface Task {
  content: Uint8Array;
  from: number;
  to: number;
  agencyZone: string;
  meetingIds: string[];
}

export interface Reading {
  times: Span[];
  doubtfulEvents: number;
}

const seriesLimitMs = 2000;

/** Exchange wraps the UID of an invitation in one of its own, in hexadecimal. */
function invitationId(event: Component): string {
  const uid = textOf(event, 'uid');
  return /vCal-Uid.{4}([\w-]+)/s.exec(Buffer.from(uid, 'hex').toString('latin1'))?.[1] ?? uid;
}

function listedAsBusy(list: Component): Occurrence[] {
  return propertiesOf(list, 'freebusy')
    .filter(([, { fbtype }]) => fbtype?.toUpperCase() !== 'FREE')
    .flatMap(([, , , ...periods]) => periods.map((period) => readPeriod(period as unknown[], utc)));
}

/** Each series' changed occurrences, earliest first. */
function changesByUid(events: Event[]) {
  const changes = new Map<string, Event[]>();
  const replacedAt = ({ replaces }: Event) => replaces?.wall ?? 0;

  for (const change of events.filter(({ replaces }) => replaces).sort((a, b) => replacedAt(a) - replacedAt(b))) {
    changes.set(change.uid, [...(changes.get(change.uid) ?? []), change]);
  }
  return changes;
}

/** Joins what overlaps or touches, so that not even the number of events is kept. */
function mergedSpans(occurrences: Occurrence[], { from, to }: Task): Span[] {
  const spans = occurrences
    .map(({ start, length }) => {
      const lastDay = Math.min(start.wall + length.days * dayMs, to + dayMs);
      return { start: Math.max(instantOf(start), from), end: Math.min(start.clock(lastDay) + length.ms, to) };
    })
    .filter(({ start, end }) => start < end)
    .sort((first, second) => first.start - second.start);

  const merged: Span[] = [];
  for (const { start, end } of spans) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** Gives null for what is no whole calendar. An event that cannot be read in full is counted, and spoils no other. */
export function busyTimes(task: Task): Reading | null {
  const file = readComponents(new TextDecoder().decode(task.content));
  if (!file) return null;

  const doubtful = new Set<unknown>();
  const named = (name: string) => file.components.filter((component) => component[0] === name);
  const findClock = clockFinder(named('vtimezone'));
  const agencyClock = ianaClock(task.agencyZone);

  function readEach<Item, Result>(
    items: Item[],
    read: (item: Item) => Result[],
    fallback = (_item: Item): Result[] => [],
  ) {
    return items.flatMap((item) => {
      try {
        return read(item);
      } catch {
        doubtful.add(item);
        return fallback(item);
      }
    });
  }

  function readInItsZones(component: Component): Event {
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

  const alone = (event: Event) => (event.isFree ? [] : [event]);
  function occurrencesOf(event: Event): Occurrence[] {
    if (event.replaces) return alone(event);
    const expand = () => busyOccurrences(event, changes.get(event.uid) ?? [], task);
    return event.rules.length > 0 ? computeWithin(seriesLimitMs, expand) : expand();
  }

  const busy = [...readEach(events, occurrencesOf, alone), ...readEach(named('vfreebusy'), listedAsBusy)];
  return { times: mergedSpans(busy, task), doubtfulEvents: file.unreadable + doubtful.size };
}
