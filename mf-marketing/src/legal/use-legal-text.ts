import { getSiteSettings, useTranslation } from '@brace/shared-ui/runtime';

type Lines = Record<string, string>;

/** Any of its texts may have `*bold*` words. */
export interface LegalPoint {
  title: string;
  text?: string;
  subpoints?: Lines;
  bullets?: Lines;
  steps?: Lines;
}

export interface LegalText {
  page: 'privacy' | 'terms';
  /** Change it whenever the text changes. */
  updated: string;
  intro: string;
  points: Record<string, LegalPoint>;
}

export function useTerms(): LegalText {
  const { intro, points } = useTranslation().t('terms', { returnObjects: true });
  return { page: 'terms', updated: '2026-12-31', intro, points };
}

/** Names the third parties that this site is set up to use, and no others. */
export function usePrivacyPolicy(): LegalText {
  const { intro, points } = useTranslation().t('privacy', { returnObjects: true });
  const { botCheck, analytics, schedulerUrl, usesStripe } = getSiteSettings();
  const inUse = [
    'colleagues',
    'providers',
    usesStripe && 'stripe',
    botCheck.provider,
    analytics?.provider ?? 'noAnalytics',
    schedulerUrl && 'scheduler',
  ];
  const subpoints = Object.fromEntries(Object.entries(points.sharing.subpoints).filter(([key]) => inUse.includes(key)));

  return {
    page: 'privacy',
    updated: '2026-12-31',
    intro,
    points: { ...points, sharing: { ...points.sharing, subpoints } },
  };
}
