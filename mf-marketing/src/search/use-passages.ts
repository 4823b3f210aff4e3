import { categories, tiersByCategory } from '@brace/contract';
import { useSupportHours } from '@brace/shared-ui';
import { useOrderWords } from '@brace/shared-ui/orders';
import { getSiteSettings, useTranslation } from '@brace/shared-ui/runtime';
import { useFaq } from '../contact/use-faq.ts';
import { usePrivacyPolicy, useTerms } from '../legal/use-legal-text.ts';
import { serviceAnchors } from '../sections/service-anchors.ts';
import type { Passage } from './search.ts';

const paths = {
  home: '/',
  services: '/services',
  about: '/about',
  contact: '/contact',
  privacy: '/privacy-policy',
  terms: '/terms-of-service',
};
type Page = keyof typeof paths;

/** Every text in a piece of a locale file, without its markup. */
function linesOf(words: unknown): string[] {
  if (typeof words === 'string') return [words.replace(/<\/?\w+>|\*/g, '')];
  return Object.values(words ?? {}).flatMap(linesOf);
}

function useServiceSections() {
  const { t } = useTranslation();
  const { price } = useOrderWords();
  const hours = useSupportHours();

  return categories.map((category) => {
    const { title, keywords, ...about } = t(`services.${category}`, { returnObjects: true, hours });
    const tiers = tiersByCategory[category].map((tier) => [
      `${t(`ui.tiers.${tier}`)}: ${price(tier, getSiteSettings().prices[tier])}`,
      t(`services.tiers.${tier}`, { returnObjects: true }),
    ]);
    return {
      anchor: serviceAnchors[category],
      title: t(`ui.services.${category}`),
      keywords,
      words: [about, title, tiers],
    };
  });
}

/** The public pages and their sections, from the very words that those pages show, so there is no index to go stale. */
export function usePassages(): { pages: Passage[]; sections: Passage[] } {
  const { t } = useTranslation();
  const { email, phone, address, founders } = getSiteSettings();
  const home = t('home', { returnObjects: true });
  const about = t('about', { returnObjects: true });
  const contact = t('contact', { returnObjects: true });
  const services = t('services', { returnObjects: true });
  const [privacy, terms] = [usePrivacyPolicy(), useTerms()];

  const openings: Record<Page, unknown> = {
    home: [home.hero, home.why, home.offerings.title, categories.map((category) => home.offerings[category])],
    services: [services.hero, services.closing],
    about: [about.hero, founders],
    contact: [
      contact.hero,
      `${contact.cards.email}: ${email}`,
      `${contact.cards.phone}: ${phone}`,
      address && `${contact.cards.address}: ${address}`,
      `${contact.cards.hours}: ${useSupportHours()}`,
    ],
    privacy: privacy.intro,
    terms: terms.intro,
  };

  const pages = (Object.keys(paths) as Page[]).map((page) => {
    const { name, description, keywords } = t(`${page}.meta`, { returnObjects: true });
    return { to: paths[page], title: name, lines: linesOf([description, openings[page]]), keywords };
  });

  function section(
    page: Page,
    anchor: string,
    { title, eyebrow, keywords, ...words }: { title: string; keywords?: string; [part: string]: unknown },
  ) {
    return {
      to: `${paths[page]}#${anchor}`,
      page: t(`${page}.meta.name`),
      title,
      lines: linesOf([words, eyebrow]),
      keywords,
    };
  }

  const sections = [
    ...useServiceSections().map(({ anchor, ...words }) => section('services', anchor, words)),
    section('services', 'process', services.process),
    ...(['story', 'team', 'values', 'reasons'] as const).map((part) => section('about', part, about[part])),
    section('contact', 'consultation', { title: contact.meeting.eyebrow, lead: contact.meeting.lead }),
    section('contact', 'process', contact.process),
    section('contact', 'faq', { title: contact.faq.title, eyebrow: contact.faq.eyebrow, keywords: 'FAQ' }),
    ...useFaq().map(({ anchor, question, answer }) => section('contact', anchor, { title: question, answer })),
    ...[terms, privacy].flatMap(({ page, points }) =>
      Object.entries(points).map(([key, point]) => section(page, key, { ...point })),
    ),
  ];
  return { pages, sections };
}
