import { type CreatedPreview, pageMarkers, sessionMarkerCookie } from '@brace/contract';
import type { Browser, Page, Request, Route } from 'playwright-core';
import { within } from '../../platform/time/time-limit.ts';
import { isServerPath } from '../../site/releases/check-routes.ts';

const patienceMs = 20_000;
const shownPage = `html[${pageMarkers.started}]:not(:has([${pageMarkers.placeholder}]))`;

export interface Visit {
  browser: Browser;
  origin: string;
  preview: CreatedPreview;
}

export type AnswerCall = (route: Route, fail: (fault: string) => void) => Promise<void>;

/** Only pages and their files come from the real site. */
function isCall(request: Request): boolean {
  const { pathname } = new URL(request.url());
  if (request.method() !== 'GET') return true;
  if (pathname.includes('/_mf/') || pathname.startsWith('/brand/')) return false;
  return isServerPath(pathname) || ['xhr', 'fetch'].includes(request.resourceType());
}

/** A browser of its own on the preview. `answerCall` gets every call, and nothing reaches a third party. */
export class CheckingTab {
  private readonly faults: string[] = [];
  private readonly underWay = new Set<Request>();
  private requestCount = 0;
  private navigations = 0;

  private constructor(
    private readonly page: Page,
    private readonly origin: string,
  ) {
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => {
      // A call may fail here. A package's file may not.
      const isFailedCall =
        message.text().startsWith('Failed to load resource') && !message.location().url.includes('/_mf/');
      if (message.type() === 'error' && !isFailedCall) this.faults.push(message.text());
    });
    page.on('request', (request) => {
      this.requestCount += 1;
      this.underWay.add(request);
    });
    page.on('requestfinished', (request) => this.underWay.delete(request));
    page.on('requestfailed', (request) => this.underWay.delete(request));
  }

  static async open({ browser, origin, preview }: Visit, answerCall: AnswerCall) {
    const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block' });
    const tab = new CheckingTab(await context.newPage(), origin);
    await context.route('**', (route) => {
      const isOurs = [origin, ...preview.assetOrigins].includes(new URL(route.request().url()).origin);
      if (!isOurs) return route.abort('blockedbyclient');
      return isCall(route.request()) ? answerCall(route, (fault) => tab.faults.push(fault)) : route.continue();
    });

    const link = await context.request.get(origin + preview.path, { maxRedirects: 0 });
    if (link.status() !== 302) throw new Error(`The preview link answered ${link.status()}.`);
    return tab;
  }

  /** With the cookie that makes the shell ask who is logged in. No session of the real site is ever in this browser. */
  async markSession(): Promise<void> {
    await this.page.context().addCookies([{ name: sessionMarkerCookie, value: 'browser-check', url: this.origin }]);
  }

  /** Loads the page anew, and gives what went wrong on it, if anything did. */
  load(address: string): Promise<string | undefined> {
    return this.faultOf(async () => {
      const response = await this.page.goto(this.origin + address);
      if (!response?.ok()) this.faults.push(`it answered ${response?.status()}`);
      else await this.shown();
    });
  }

  /** The same as a link does it, which is far quicker. It also waits for the page's data. */
  follow(address: string): Promise<string | undefined> {
    return this.faultOf(async () => {
      this.navigations += 1;
      const before = await this.page.getAttribute('html', pageMarkers.started);
      await this.page.evaluate(
        ({ key, to }) => {
          history.pushState({ key }, '', to);
          dispatchEvent(new PopStateEvent('popstate'));
        },
        { key: `check-${this.navigations}`, to: address },
      );
      // The shell of release 0.1.0 leaves it empty.
      if (before) await this.waitFor(`html:not([${pageMarkers.started}="${before}"])`);

      // One answer may lead to the next call, so it takes a whole round without any.
      let countBefore: number | undefined;
      while (countBefore !== this.requestCount && this.faults.length === 0) {
        countBefore = this.underWay.size === 0 ? this.requestCount : undefined;
        await this.shown();
      }
    });
  }

  close(): Promise<void> {
    return this.page.context().close();
  }

  /** It looks in every frame, where a locator would back off to half a second. */
  private async waitFor(selector: string): Promise<void> {
    await this.page.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector);
  }

  private async shown(): Promise<void> {
    await this.waitFor(shownPage);
    // The page's first effects have run by the second frame.
    await this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  }

  /** The limit also ends the wait for a page whose code never returns. */
  private async faultOf(show: () => Promise<void>): Promise<string | undefined> {
    try {
      await within(patienceMs, show());
      return this.faults[0];
    } catch {
      return this.faults[0] ?? `it did not come up within ${patienceMs / 1000} s`;
    }
  }
}
