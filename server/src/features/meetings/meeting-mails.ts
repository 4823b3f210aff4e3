import { addressInLanguage, type Language } from '@brace/contract';
import { officeButton } from '../../identity/notices/mail-founders.ts';
import type { Mail, Recipient } from '../../platform/mail/mail.ts';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import { invitation } from './invitation.ts';
import { joinAddress } from './meeting-queries.ts';
import type { MeetingRow } from './meeting-rows.ts';
import { wordsIn } from './words.ts';
import { timeInWords, type ViewerZone } from './zones.ts';

export interface MeetingNews {
  event: 'booked' | 'moved' | 'cancelled';
  meeting: MeetingRow;
  /** `isKnown` says that the address has been confirmed as theirs. */
  booker: Recipient & { name: string; isKnown: boolean };
  /** For a guest's link, unless it is cancelled. */
  cancelToken?: string;
  isLeaving?: boolean;
  /** The founder whose doing it is, and the reason for a cancellation. */
  byAgency?: { name: string; reason: string };
  site: SiteConfig;
  now: Date;
}

type BookerNews = Pick<MeetingNews, 'meeting' | 'booker' | 'cancelToken' | 'site'>;

/** What differs between the sides. */
interface OwnView {
  title: string;
  note: string;
  location: string;
  zone: ViewerZone;
}

function factsOf({ meeting, site }: BookerNews, language: Language, own: OwnView) {
  const t = wordsIn(language);
  const where = joinAddress(meeting, site) ?? (own.location || t(`meeting.${meeting.mode}`));
  return [
    { label: t('meeting.facts.when'), value: timeInWords(meeting, language, own.zone) },
    { label: t('meeting.facts.where'), value: where },
    { label: t('meeting.facts.type'), value: t(`meeting.types.${meeting.type}`) },
  ];
}

function commonParts({ address, language }: Recipient, news: MeetingNews, own: OwnView) {
  const { event, meeting, site, now } = news;
  const t = wordsIn(language);
  const method = event === 'cancelled' ? ('CANCEL' as const) : ('REQUEST' as const);
  const content = invitation(
    { ...meeting, location: own.location },
    {
      method,
      summary: own.title,
      description: own.note,
      attendee: address,
      site,
      now,
    },
  );

  return {
    envelope: {
      to: address,
      subject: t(`meeting.${event}.subject`, { title: own.title }),
      calendar: { method, content },
    },
    body: {
      language,
      heading: t(`meeting.${event}.heading`),
      facts: [
        ...factsOf(news, language, own),
        ...(news.byAgency?.reason ? [{ label: t('facts.reason'), value: news.byAgency.reason }] : []),
      ],
      quote: own.note,
    },
  };
}

function bookerButton({ meeting, booker: { language }, cancelToken }: BookerNews) {
  const t = wordsIn(language);
  const link = (label: string, path: string) => ({ label, path: addressInLanguage(path, language) });
  if (meeting.userId) return link(t('meeting.manage'), '/dashboard/meetings');
  return cancelToken
    ? link(t('meeting.cancel'), `/cancel-consultation?token=${cancelToken}`)
    : link(t('meeting.bookAgain'), '/contact#consultation');
}

/** Anybody can book under any address, so the mail to one that is not confirmed repeats nothing that they wrote. */
function bookersView({ meeting, booker, site }: BookerNews): OwnView {
  const { title, description: note, location } = meeting;
  if (booker.isKnown || (meeting.userId && meeting.isBookedByAgency)) return { title, note, location, zone: meeting };

  const plainTitle = meeting.userId ? 'meeting.meetingWith' : 'meeting.consultationWith';
  return { title: wordsIn(booker.language)(plainTitle, { name: site.name }), note: '', location: '', zone: meeting };
}

/** It has no invitation, since their calendar has that already. */
export function reminderMail(news: BookerNews): Mail {
  const { address, language } = news.booker;
  const t = wordsIn(language);
  const own = bookersView(news);

  return {
    to: address,
    subject: t('meeting.reminder.subject', { title: own.title }),
    expiresAt: news.meeting.startTime,
    body: {
      language,
      heading: t('meeting.reminder.heading'),
      paragraphs: [t('meeting.reminder.text')],
      facts: factsOf(news, language, own),
      button: bookerButton(news),
    },
  };
}

export function bookerMail(news: MeetingNews): Mail {
  const { event, meeting, booker, site } = news;
  const t = wordsIn(booker.language);
  const { envelope, body } = commonParts(booker, news, bookersView(news));

  const awaitsLink = event !== 'cancelled' && meeting.mode === 'online' && !site.meetingUrl;
  const ourDoing = news.byAgency ? [t(`meeting.${event}.byAgency`)] : [];
  const paragraphs = [...ourDoing, t(`meeting.${event}.text`), ...(awaitsLink ? [t('meeting.linkFollows')] : [])];
  return {
    ...envelope,
    // The cancel link works until then.
    expiresAt: news.cancelToken && meeting.endTime,
    body: { ...body, paragraphs, button: news.isLeaving ? undefined : bookerButton(news) },
  };
}

export function founderMail(founder: Recipient, news: MeetingNews): Mail {
  const { event, meeting, booker, site } = news;
  const t = wordsIn(founder.language);
  const title = meeting.userId
    ? `${meeting.title} (${booker.name})`
    : t('meeting.consultationWith', { name: booker.name });
  const own = { title, note: meeting.description, location: meeting.location, zone: { timezone: site.timeZone } };
  const { envelope, body } = commonParts(founder, news, own);

  const owesLink = event === 'booked' && meeting.mode === 'online' && !site.meetingUrl;
  const { name } = news.byAgency ?? booker;
  const paragraphs = [t(`meeting.${event}.by`, { name }), ...(owesLink ? [t('meeting.sendLink')] : [])];
  const facts = [...body.facts, { label: t('facts.email'), value: booker.address }];
  const button = officeButton('/office/calendar', founder.language);
  return {
    ...envelope,
    replyTo: { name: booker.name, address: booker.address },
    body: { ...body, paragraphs, facts, button },
  };
}
