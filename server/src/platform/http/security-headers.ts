import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import helmet from 'helmet';
import type { Settings } from '../settings/settings.ts';

const self = "'self'";
const none = "'none'";

/** The script's origin first, then those that it reports to. */
const googleAnalytics = [
  'https://www.googletagmanager.com',
  'https://*.google-analytics.com',
  'https://*.analytics.google.com',
];

/** Worked out once, since they are the same for every answer. */
export function securityHeaders(settings: Settings): OutgoingHttpHeaders {
  const setHeaders = helmet({
    contentSecurityPolicy: { useDefaults: false, directives: contentSecurityPolicy(settings) },
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: settings.isHttps,
    // Over plain http, anywhere but on localhost, Chrome ignores these two and logs an error.
    crossOriginOpenerPolicy: settings.isHttps,
    originAgentCluster: settings.isHttps,
  });

  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  setHeaders(sample.req, sample, () => undefined);
  return sample.getHeaders();
}

function contentSecurityPolicy({ recaptcha, isHttps, site }: Settings): Record<string, string[]> {
  const policy = {
    defaultSrc: [self],
    scriptSrc: [self],
    styleSrc: [self],
    imgSrc: [self, 'data:'],
    fontSrc: [self],
    connectSrc: [self],
    objectSrc: [none],
    baseUri: [none],
    formAction: [self],
    frameAncestors: [none],
  };

  const frames: string[] = [];

  if (recaptcha) {
    const provider = `${recaptcha.origin}/recaptcha/`;
    policy.scriptSrc.push(provider, 'https://www.gstatic.com/recaptcha/');
    policy.connectSrc.push(provider);
    frames.push(provider, 'https://recaptcha.google.com/recaptcha/');
  }
  if (site.schedulerUrl) {
    // Booking pages often move on to a subdomain.
    const { origin, protocol, host } = new URL(site.schedulerUrl);
    frames.push(origin, `${protocol}//*.${host}`);
  }
  if (site.analytics) {
    const sources = site.analytics.provider === 'google' ? googleAnalytics : [new URL(site.analytics.scriptUrl).origin];
    policy.scriptSrc.push(...sources.slice(0, 1));
    policy.connectSrc.push(...sources);
    policy.imgSrc.push(...sources);
  }

  return { ...policy, frameSrc: frames.length > 0 ? frames : [none], ...(isHttps && { upgradeInsecureRequests: [] }) };
}
