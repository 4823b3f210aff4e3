import { type AnalyticsSettings, routeAt, type SiteData } from '@brace/contract';

type Tracker = (...call: unknown[]) => void;

declare global {
  interface Window {
    dataLayer?: unknown[];
    gtag?: Tracker;
    plausible?: Tracker;
  }
}

function addScript(src: string, dataset: object = {}): void {
  const script = Object.assign(document.createElement('script'), { src, async: true });
  Object.assign(script.dataset, dataset);
  document.head.append(script);
}

function startPlausible(
  { scriptUrl, domain }: AnalyticsSettings & { provider: 'plausible' },
  isOnPublicPage: () => boolean,
): void {
  // Its script takes over the calls queued in `q`, and starts with the options in `o`.
  const queue: unknown[] = [];
  window.plausible = Object.assign((...call: unknown[]) => void queue.push(call), {
    q: queue,
    o: { transformRequest: (event: object) => (isOnPublicPage() ? event : null) },
  });
  addScript(scriptUrl, domain ? { domain } : {});
}

function startGoogle(measurementId: string, isOnPublicPage: () => boolean): void {
  Object.defineProperty(window, `ga-disable-${measurementId}`, { get: () => !isOnPublicPage() });

  window.dataLayer = [];
  window.gtag = function queueCall() {
    // biome-ignore lint/complexity/noArguments: Google's script ignores calls that are queued as arrays
    window.dataLayer?.push(arguments);
  };
  // The site asks for no consent, so Google may store nothing in the browser.
  window.gtag('consent', 'default', {
    analytics_storage: 'denied',
    ad_storage: 'denied',
    ad_user_data: 'denied',
    ad_personalization: 'denied',
  });
  window.gtag('js', new Date());
  window.gtag('config', measurementId);
  addScript(`https://www.googletagmanager.com/gtag/js?id=${measurementId}`);
}

/** Contacts nobody unless the site config names a provider. */
export function startAnalytics({ settings: { analytics }, remotes }: SiteData): void {
  // Providers receive whole addresses, and a private one may hold an order number or a reset code.
  const routes = remotes.flatMap((remote) => remote.routes);
  const isOnPublicPage = () => routeAt(routes, location.pathname)?.indexed === true;

  if (analytics?.provider === 'plausible') startPlausible(analytics, isOnPublicPage);
  if (analytics?.provider === 'google') startGoogle(analytics.measurementId, isOnPublicPage);
}
