import assert from 'node:assert/strict';
import { mock } from 'node:test';
import PostalMime from 'postal-mime';
import { composeMessage } from '../../../../server/src/platform/mail/compose-message.ts';
import { MailRefused } from '../../../../server/src/platform/mail/mail.ts';
import { addDays, dateIn } from '../../../../server/src/platform/time/calendar-days.ts';
import { dayMs } from '../../../../server/src/platform/time/clock.ts';
import { composeMail } from '../../../../server/src/testing/mail-programs.ts';
import { priced } from '../../../../server/src/testing/sample-requests.ts';
import { encodeForm } from '../../../../server/src/testing/support-forms.ts';
import { Visitor } from '../../../../server/src/testing/visitor.ts';
import { demoFounder } from '../../../support/accounts.ts';

export const refusedAddress = 'nobody@example.com';
export const textFile = (name, content = 'Кошницата се изпразва.\n') => new File([content], name);

/** What the other files here fill the portal with. Its time stands still, but for a second at each call. */
export function fixtureAgency({ app, dependencies }) {
  const { settings, clock, features, files, mailSender } = dependencies;
  const passTime = (ms) => mock.timers.tick(ms);
  const people = [];
  const sent = [];

  async function send(mail) {
    if (mail.to === refusedAddress) throw new MailRefused('550 No such mailbox');
    sent.push(await PostalMime.parse(await composeMail(composeMessage(mail, settings))));
    return 'accepted';
  }
  mailSender.start({ transport: { send }, files, log: app.log });

  async function sendMail() {
    await mailSender.settled();
    mailSender.wake();
    await mailSender.settled();
  }

  /** Every call must succeed, and gives its answer. `paths` gathers the calls whose answers the fixture keeps. */
  function person(login = undefined, prefix = '') {
    const visitor = new Visitor(app, `192.0.2.${people.length + 1}`);
    const paths = [];

    async function succeed(calling) {
      const response = await calling;
      assert.equal(response.statusCode, 200, `${response.raw.req.url}: ${response.body}`);
      await sendMail();
      passTime(1000);
      return response.headers['content-disposition'] ? response.rawPayload : response.json();
    }

    const caller = {
      login,
      visitor,
      paths,
      succeed,
      keep: (...more) => paths.push(...more.map((path) => (path.startsWith('/') ? path : prefix + path))),
      logIn: () => succeed(visitor.logIn(login)),
      get: (path) => succeed(visitor.get(prefix + path)),
      post: (path, body, headers) => succeed(visitor.post(prefix + path, body, headers)),
      patch: (path, body) => succeed(visitor.patch(prefix + path, body)),
      delete: (path) => succeed(visitor.delete(prefix + path)),
      async form(path, fields, attachments = [], method = 'post') {
        const { payload, headers } = await encodeForm({ fields, files: attachments });
        return succeed(visitor[method](prefix + path, payload, headers));
      },
    };
    people.push(caller);
    return caller;
  }

  /** There is no mailbox to read. */
  async function runJobs() {
    const jobs = features.flatMap((feature) => feature.jobs ?? []).filter(({ name }) => name !== 'mailbox');
    for (const job of jobs) await job.run(dependencies, app.log);
    await sendMail();
  }

  const office = person(demoFounder, '/api/staff/');
  const lastMailTo = (address) => sent.findLast(({ to }) => to[0].address === address);

  return {
    ...dependencies,
    app,
    people,
    person,
    office,
    passTime,
    runJobs,
    lastMailTo,
    tokenSentTo: (address) => /token=([\w-]+)/.exec(lastMailTo(address).text)[1],
    day: (daysAhead = 0) => addDays(dateIn(clock(), settings.site.timeZone), daysAhead),

    async passDays(days) {
      passTime(days * dayMs);
      await runJobs();
      for (const each of people.filter(({ visitor }) => visitor.cookies.jwt_token)) await each.logIn();
    },

    /** Gives its number. */
    async order(client, category, tier, title) {
      return (await client.post('/orders', { category, title, ...priced(tier) })).data.orderNumber;
    },
    start: (orderNumber) => office.patch(`orders/${orderNumber}`, { status: 'inProgress' }),
  };
}
