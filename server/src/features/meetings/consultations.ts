import type { Language, NewConsultation, TimeSpan } from '@brace/contract';
import type { Database } from '../../platform/database/open-database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { countMailTo } from '../../platform/mail/recipient-cap.ts';
import type { Act } from '../../platform/records/act.ts';
import { addressKey } from '../../platform/text/address-key.ts';
import { hashToken, newToken } from '../../platform/text/secret-token.ts';
import { announce } from './announce.ts';
import { freeSlotAt, lockCalendar } from './availability.ts';
import { insertMeeting } from './booking.ts';
import { upcomingMeetings } from './meeting-queries.ts';
import type { MeetingRow } from './meeting-rows.ts';

// A booking without its mail could not be cancelled, so the cap refuses the booking itself.
const bookingCap = { kind: 'consultation', perDay: 3 };

async function checkGuest(transaction: Database, email: string, now: Date): Promise<void> {
  if (await upcomingMeetings(transaction, now).where('guestEmailKey', '=', addressKey(email)).executeTakeFirst()) {
    throw new ApiError(409, 'consultationBooked', 'This address already has an upcoming consultation.');
  }
  const { left, resetsAt: retryAt } = await countMailTo(transaction, bookingCap, email, now);
  if (left < 0)
    throw new ApiError(429, 'tooManyRequests', 'This address has booked too often today.').with({ retryAt });
}

export async function bookConsultation(
  transaction: Database,
  wish: NewConsultation & { language: Language },
  { site, now }: Act,
): Promise<TimeSpan & { id: string }> {
  await lockCalendar(transaction);
  const slot = await freeSlotAt(transaction, wish.startTime, { kind: 'consultation', site, now });
  await checkGuest(transaction, wish.email, now);

  const cancelToken = newToken();
  const guest = {
    guestName: wish.name,
    guestEmail: wish.email,
    guestEmailKey: addressKey(wish.email),
    guestLanguage: wish.language,
    cancelTokenHash: hashToken(cancelToken),
  };
  const details = { type: 'consultation', mode: 'online', title: '', description: wish.message, location: '' } as const;
  const zone = { timezone: wish.timezone, utcOffset: wish.utcOffset };
  const meeting = await insertMeeting(transaction, { ...guest, ...details, ...slot, ...zone }, now);

  await announce(transaction, { event: 'booked', meeting, cancelToken, site, now });
  return { id: meeting.id, ...slot };
}

export async function consultationFor(database: Database, token: string, now: Date): Promise<MeetingRow> {
  const found = await database
    .selectFrom('meetings')
    .selectAll()
    .where('cancelTokenHash', '=', hashToken(token))
    .executeTakeFirst();
  if (found?.status === 'scheduled' && found.endTime > now.toISOString()) return found;

  const message = 'This consultation is over or cancelled, or the link is incomplete.';
  throw new ApiError(404, 'notFound', message).with({ cancellationReason: found?.cancellationReason || undefined });
}
