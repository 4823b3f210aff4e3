import type { SiteData } from '@brace/contract';
import { currentLanguage, I18nextProvider, SlotContext } from '@brace/shared-ui/host';
import { i18n, useLanguage } from '@brace/shared-ui/runtime';
import { Suspense, use, useEffect, useReducer } from 'react';
import { shellNamespace } from '../language/words.ts';
import { useSite } from '../site-context.ts';
import { FillingBoundary } from './filling-boundary.tsx';
import { FillingPlaceholder } from './filling-states.tsx';
import styles from './fillings.module.css';
import { fillingsOf, type RemoteFilling } from './live-fillings.ts';
import { forgetFailedLoads, loadFilling } from './load-filling.ts';

interface FillingProps {
  wanted: RemoteFilling;
  slotProps: object;
}

/** A filling that showed its own slot would never end. */
function refuseSlot(name: string): never {
  throw new Error(`A filling cannot have the slot ${name}. Only a page has slots.`);
}

function Content({ wanted, slotProps }: FillingProps) {
  const { component, promise } = loadFilling(wanted, useLanguage());
  const Filling = component ?? use(promise);

  return (
    <I18nextProvider i18n={i18n} defaultNS={wanted.remote.name}>
      <SlotContext value={refuseSlot}>
        <Filling {...slotProps} />
      </SlotContext>
    </I18nextProvider>
  );
}

/** React holds back what has suspended for up to 300 ms. An ordinary update shows it at once. */
function useRedrawOnArrival({ remote, filling }: RemoteFilling): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  useEffect(() => {
    const { component, promise } = loadFilling({ remote, filling }, currentLanguage());
    if (!component) promise.then(redraw, redraw);
  }, [remote, filling]);
}

function Room({ wanted, slotProps }: FillingProps) {
  useRedrawOnArrival(wanted);

  return (
    <div className={styles.room} style={{ minHeight: wanted.filling.height }}>
      <FillingBoundary remote={wanted.remote}>
        <Suspense fallback={<FillingPlaceholder />}>
          <Content wanted={wanted} slotProps={slotProps} />
        </Suspense>
      </FillingBoundary>
    </div>
  );
}

/** Starts beside the page's own code. The page does not wait for it. */
export function preloadFillings(site: SiteData, slots?: string[]): void {
  forgetFailedLoads();
  for (const wanted of fillingsOf(site, slots)) loadFilling(wanted, currentLanguage());
}

/** The fillings of one slot. They stand in the page's own layout, as its own cards do. */
export function Fillings({ slot, slotProps }: { slot: string; slotProps: object }) {
  const fillings = fillingsOf(useSite(), [slot]).sort(
    (first, second) => first.filling.position - second.filling.position,
  );

  return (
    <I18nextProvider i18n={i18n} defaultNS={shellNamespace}>
      {fillings.map((wanted) => (
        <Room key={`${wanted.remote.name} ${wanted.filling.component}`} wanted={wanted} slotProps={slotProps} />
      ))}
    </I18nextProvider>
  );
}
