import ICAL from 'ical.js';
import type { Email } from 'postal-mime';
import { slotStarts } from '../features/meetings/slot-times.ts';
import type { Dependencies } from '../platform/dependencies.ts';
import { dayMs } from '../platform/time/clock.ts';
import { ana, type Visitor } from './visitor.ts';

export const checkIn = { type: 'progress-review', mode: 'online', title: 'Check-in', timezone: 'Europe/Berlin' };

/** The starts of the slots in four days, from that many days ahead. */
export function slotsAhead({ clock, settings }: Pick<Dependencies, 'clock' | 'settings'>, days: number): string[] {
  const from = new Date(clock().getTime() + days * dayMs);
  const to = new Date(from.getTime() + 4 * dayMs);
  return slotStarts({ from, to }, settings.site).map((start) => start.toISOString());
}

export function book(client: Visitor, startTime: string, changes = {}, headers = {}) {
  return client.post('/api/meetings', { ...checkIn, startTime, ...changes }, headers);
}

export async function consult(visitor: Visitor, startTime: string, changes = {}, headers = {}) {
  const recaptchaToken = await visitor.botToken('consultation');
  const guest = { name: 'Guest', email: ana.email, timezone: 'UTC' };
  return visitor.post('/api/consultations', { ...guest, startTime, recaptchaToken, ...changes }, headers);
}

export function invitationIn(mail: Email) {
  const part = mail.attachments.find(({ mimeType }) => mimeType === 'text/calendar');
  if (!part) throw new Error(`"${mail.subject}" has no invitation.`);

  const text = typeof part.content === 'string' ? part.content : new TextDecoder().decode(part.content);
  const calendar = new ICAL.Component(ICAL.parse(text));
  const event = calendar.getFirstSubcomponent('vevent') ?? undefined;
  const { uid, sequence, summary, location, startDate } = new ICAL.Event(event);
  const methods = [part.method, calendar.getFirstPropertyValue('method')];
  return { uid, sequence, summary, location, methods, start: startDate.toJSDate().toISOString() };
}
