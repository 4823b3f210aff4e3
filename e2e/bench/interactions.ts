import { figureRow } from './rows.ts';
import { alternate } from './sampling.ts';
import { withNewPage } from './slow-phone.ts';

/** Runs in the page. Event Timing reports nothing under 16 ms, and a long frame is one of 50 ms or more. */
function watchTimings() {
  const observers = [{ type: 'event', durationThreshold: 16 }, { type: 'long-animation-frame' }];
  window.timings = [];
  for (const options of observers) {
    new PerformanceObserver((list) => window.timings.push(...list.getEntries())).observe(options);
  }
}

/** Runs in the page. */
function timingsSince(start) {
  const recent = window.timings.filter(({ startTime, duration }) => startTime + duration > start);
  const longest = (entries) => Math.max(16, ...entries.map(({ duration }) => duration));
  return {
    inputMs: longest(recent.filter(({ interactionId, startTime }) => interactionId && startTime > start)),
    frameMs: longest(recent.filter(({ entryType }) => entryType === 'long-animation-frame')),
  };
}

/** Runs in the page. Timings arrive a frame after what they describe. */
async function comeToRest() {
  for (let round = 0; round < 2; round++) {
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => requestIdleCallback(resolve));
  }
}

/** Runs in the page. */
function isShown({ selector, atLeast = 1, atMost = Infinity }) {
  const { length } = document.querySelectorAll(selector);
  return length >= atLeast && length <= atMost;
}

/** With the browser's own selectors, since Playwright's would keep a long page busy. */
function waitUntilShown(page, shows) {
  const wanted = typeof shows === 'string' ? { selector: shows } : shows;
  return page.waitForFunction(isShown, wanted, { polling: 20 });
}

/** Works a page, and times each named step with a 4× slower CPU. What lies between the steps runs at full speed. */
class Person {
  figures = {};

  constructor(page, devTools) {
    this.page = page;
    this.devTools = devTools;
  }

  /** `shows` tells that the step has had its effect: a selector, or one with the bounds of its count. */
  async time(step, act, shows) {
    const { page, devTools } = this;
    await page.evaluate(comeToRest);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const start = await page.evaluate(() => performance.now());
    await act();
    await waitUntilShown(page, shows);
    await page.evaluate(comeToRest);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });

    const { inputMs, frameMs } = await page.evaluate(timingsSince, start);
    Object.assign(this.figures, { [`input ${step}`]: inputMs, [`frame ${step}`]: frameMs });
  }

  async click(step, locator, shows) {
    const element = await locator.elementHandle();
    await element.evaluate((target) => target.scrollIntoView({ block: 'center', behavior: 'instant' }));
    await element.click({ trial: true });
    const { x, y, width, height } = await element.boundingBox();
    await this.time(step, () => this.page.mouse.click(x + width / 2, y + height / 2), shows);
  }

  async press(step, key, shows) {
    await this.time(step, () => this.page.keyboard.press(key), shows);
  }

  async type(step, text, shows) {
    await this.time(step, () => this.page.keyboard.type(text, { delay: 100 }), shows);
  }

  /** To German, and back untimed. */
  async switchLanguage(shows) {
    const { page } = this;
    const option = (code) => page.locator(`header nav[popover] [hreflang=${code}]`);
    const menu = page.locator('header button:has(+ nav[popover])');
    await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));

    await this.click('opening the menu', menu, ':popover-open');
    await this.click('switching the language', option('de'), `[lang=de] ${shows}`);
    await menu.click();
    await option('en').click();
    await waitUntilShown(page, 'html[lang=en]:not(:has(:popover-open))');
  }
}

function slowestOf(summaries, kind) {
  const steps = Object.entries(summaries)
    .filter(([name]) => name.startsWith(kind))
    .map(([name, { ours }]) => ({ step: name.slice(kind.length + 1), ...ours }));
  return steps.toSorted((first, second) => second.median - first.median);
}

/** Lets a person `work` on the page at `url` several times over. The rows name the step with the highest median. */
export function interactionRows(browser, { title, url, login, prepare, work }) {
  return withNewPage(browser, { storageState: login.storageState }, async (page) => {
    await page.addInitScript(watchTimings);
    await page.goto(url);
    const devTools = await page.context().newCDPSession(page);
    await prepare?.(page);

    const summaries = await alternate({ ours: page }, async () => {
      const person = new Person(page, devTools);
      await work(person, page);
      return person.figures;
    });

    const [inputs, frames] = [slowestOf(summaries, 'input'), slowestOf(summaries, 'frame')];
    const listed = (steps) => steps.map(({ step, median }) => `${step} ${Math.round(median)}`).join(', ');
    console.error(`${title}\n  Input to paint: ${listed(inputs)}\n  Longest frame: ${listed(frames)}`);
    return [
      figureRow(`${title}: the slowest interaction, ${inputs[0].step}`, inputs[0], { unit: 'ms', atMost: 200 }),
      figureRow(`… the longest frame that follows one, ${frames[0].step}`, frames[0], { unit: 'ms' }),
    ];
  });
}

const countOf = (page, rows) => page.evaluate((selector) => document.querySelectorAll(selector).length, rows);

/** What the page shows once it has more of `rows` than now. */
export async function moreOf(page, rows) {
  return { selector: rows, atLeast: (await countOf(page, rows)) + 1 };
}

/** Runs in the page, and says whether the button was ready. */
function pressButton(label) {
  const button = [...document.querySelectorAll('main button')].find((each) => each.textContent.startsWith(label));
  if (!button || button.disabled) return false;
  button.click();
  return true;
}

/** Presses the list's button until it has that many rows. */
export async function showRows(page, rows, label, count) {
  await waitUntilShown(page, rows);
  while ((await countOf(page, rows)) < count) {
    const next = await moreOf(page, rows);
    await page.waitForFunction(pressButton, label);
    await waitUntilShown(page, next);
  }
}
