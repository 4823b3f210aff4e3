import { useHydrated } from '@brace/shared-ui';
import { I18nextProvider, SlotContext } from '@brace/shared-ui/host';
import { i18n } from '@brace/shared-ui/runtime';
import type { ReactNode } from 'react';
import { useLoaderData, useLocation } from 'react-router-dom';
import { usePageContent } from '../content/use-page-content.ts';
import { PageSkeleton } from '../frame/page-skeleton.tsx';
import type { RemoteRoute } from '../routing/current-route.ts';
import { NotFound } from '../routing/not-found.tsx';
import { useSite } from '../site-context.ts';
import { fillingsOf } from '../slots/live-fillings.ts';
import type { LoadedPage } from './load-page.ts';

export function RemotePage({ remote, route }: RemoteRoute) {
  const { Page, Fillings } = useLoaderData<LoadedPage>() ?? {};
  const { pathname } = useLocation();
  const site = useSite();
  const content = usePageContent();
  const isHydrated = useHydrated();
  if (!Page || !(route.prerender || isHydrated)) return <PageSkeleton />;
  if (route.hasContent && !content) return <NotFound />;

  function renderSlot(slot: string, { children, ...slotProps }: { children?: ReactNode }) {
    if (!route.slots?.includes(slot)) throw new Error(`${route.path} does not declare the slot ${slot}.`);
    const isFilled = Fillings && fillingsOf(site, [slot]).length > 0;
    return isFilled ? <Fillings slot={slot} slotProps={slotProps} /> : children;
  }

  // Its own namespace lets a remote call `t('title')` without meeting another remote's `title`.
  return (
    <I18nextProvider i18n={i18n} defaultNS={remote.name}>
      <SlotContext value={renderSlot}>
        {/* Other parameters mean another record, which must not inherit this one's forms. */}
        <Page key={pathname} data={content?.data} />
      </SlotContext>
    </I18nextProvider>
  );
}
