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
import { meetingKeyOf } from './cancel-links.ts';
import { upcomingMeetings } from './meeting-queries.ts';
import type { MeetingRow } from './meeting-rows.ts';

// A booking without its mail could not be cancelled, so the cap refuses the booking itself.
const bookingCap = { kind: 'consultation', perDay: 3 };

type Wish = NewConsultation & { language: Language };

export async function refuseSecondConsultation(transaction: Database, email: string, now: Date): Promise<void> {
  if (await upcomingMeetings(transaction, now).where('guestEmailKey', '=', addressKey(email)).executeTakeFirst()) {
    throw new ApiError(409, 'consultationBooked', 'This address already has an upcoming consultation.');
  }
}

async function checkGuest(transaction: Database, email: string, now: Date): Promise<void> {
  await refuseSecondConsultation(transaction, email, now);
  const { left, resetsAt: retryAt } = await countMailTo(transaction, bookingCap, email, now);
  if (left < 0)
    throw new ApiError(429, 'tooManyRequests', 'This address has booked too often today.').with({ retryAt });
}

export async function insertConsultation(
  transaction: Database,
  wish: Wish & TimeSpan & Pick<MeetingRow, 'isBookedByAgency'>,
  now: Date,
) {
  const cancelToken = newToken();
  const guest = {
    guestName: wish.name,
    guestEmail: wish.email,
    guestEmailKey: addressKey(wish.email),
    guestLanguage: wish.language,
    cancelTokenHash: hashToken(cancelToken),
  };
  const details = { type: 'consultation', mode: 'online', title: '', description: wish.message, location: '' } as const;
  const { startTime, endTime, timezone, utcOffset, isBookedByAgency } = wish;
  const booking = { startTime, endTime, timezone, utcOffset, isBookedByAgency };
  return { meeting: await insertMeeting(transaction, { ...guest, ...details, ...booking }, now), cancelToken };
}

export async function bookConsultation(
  transaction: Database,
  wish: Wish,
  { site, now }: Act,
): Promise<TimeSpan & { id: string }> {
  await lockCalendar(transaction);
  const slot = await freeSlotAt(transaction, wish.startTime, { kind: 'consultation', site, now });
  await checkGuest(transaction, wish.email, now);

  const { meeting, cancelToken } = await insertConsultation(
    transaction,
    { ...wish, ...slot, isBookedByAgency: 0 },
    now,
  );
  await announce(transaction, { event: 'booked', meeting, cancelToken, site, now });
  return { id: meeting.id, ...slot };
}

export async function consultationFor(
  database: Database,
  token: string,
  { now, appSecret }: Pick<Act, 'now' | 'appSecret'>,
): Promise<MeetingRow> {
  const found = await database
    .selectFrom('meetings')
    .selectAll()
    .where((where) => where.and(meetingKeyOf(token, appSecret)))
    .executeTakeFirst();
  if (found?.status === 'scheduled' && found.endTime > now.toISOString()) return found;

  const message = 'This consultation is over or cancelled, or the link is incomplete.';
  throw new ApiError(404, 'notFound', message).with({ cancellationReason: found?.cancellationReason || undefined });
}
