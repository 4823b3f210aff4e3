import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { connectDatabase } from '../../../server/src/platform/database/open-database.ts';
import { recipientOf, startMailServer } from '../../support/mail.ts';
import { outsideClock } from '../../support/outside-clock.ts';
import { call, logIn, newFounder } from '../../support/place-calls.ts';
import { expect } from '../../support/places.ts';
import { logOf } from '../../support/portal-log.ts';
import { freePort } from '../../support/processes.ts';

export const soon = (read, message) => expect.poll(read, { message, intervals: [20, 50] });

/** For the waits of every day, where `expect.poll` would take longer than the portals do. */
async function until(what, isReached) {
  const deadline = Date.now() + 30_000;
  while (!(await isReached())) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}`);
    await setTimeout(10);
  }
}

const dayAfter = (day) => new Date(Date.parse(day) + 86_400_000).toISOString().slice(0, 10);
const morningOf = (day) => `${day}T15:00:00.000Z`;
const subjectOf = ({ subject }) => subject.replace('Brace Studio: ', '');

/** The hourly clean-up is the one job that logs each of its rounds. */
const roundsOf = (portal) => portal.output().split('"cleaned up"').length - 1;

/** Two instances on one PostgreSQL database and one folder of files, with a clock and a mail server of the test's. */
export async function openAgency(newPlace, firstDay) {
  const mailPort = await freePort();
  const mailServer = await startMailServer(mailPort);
  const variables = { SMTP_URL: `smtp://127.0.0.1:${mailPort}`, LOG_LEVEL: 'info' };
  let place = await newPlace('PostgreSQL', variables);
  const clock = outsideClock(place.folder, morningOf(firstDay));
  let today = firstDay;
  let instances = [];
  let publicUrl = '';
  let database;
  let calls = 0;

  const run = (words) => place.run(words, clock.variables());
  const nextUrl = () => instances[calls++ % 2].url;
  const unreadMail = () => mailServer.received.map((mail) => `${recipientOf(mail).split('@')[0]}: ${subjectOf(mail)}`);
  const unsentMail = () => database.selectFrom('outbox').select('subject').where('status', '!=', 'sent').execute();

  async function startInstances() {
    const start = () => place.start({ ...clock.variables(), PUBLIC_URL: publicUrl });
    const first = await start();
    publicUrl ||= first.url;
    instances = [first, await start()];
    database = await connectDatabase({ dataDir: place.dataDir, databaseUrl: place.env.DATABASE_URL });
    for (const instance of instances) await soon(() => roundsOf(instance)).toBe(1);
  }

  async function expectNoOtherMail() {
    // A mail that is on its way when the clock jumps would lose its lease, as if its sender had died.
    await until(`the mail of ${today} to be sent`, async () => (await unsentMail()).length === 0);
    expect(unreadMail(), `Mail on ${today} that the story does not name`).toEqual([]);
  }

  async function stopInstances() {
    await expectNoOtherMail();
    for (const instance of instances) {
      expect(await instance.terminate()).toBe(0);
      expect(logOf(instance).filter(({ level }) => level !== 'info')).toEqual([]);
    }
    // A stop lets the last round of jobs finish.
    await expectNoOtherMail();
  }

  /** Somebody who calls the API, each time on the other instance. A session lasts a day, so they log in on each. */
  function person(login, prefix = '') {
    const sessions = {};
    async function send(path, options = {}) {
      if (login) sessions[today] ??= await logIn(nextUrl(), login);
      return call(nextUrl(), prefix + path, { cookie: sessions[today], ...options });
    }
    const json = async (path, options) => (await send(path, options)).json();

    return {
      get: (path) => json(path),
      post: (path, body = {}) => json(path, { body }),
      patch: (path, body) => json(path, { body, method: 'PATCH' }),
      download: async (path) => Buffer.from(await (await send(path)).arrayBuffer()),
    };
  }

  await place.copyPackages();
  await startInstances();

  return {
    person,
    today: () => today,
    stopInstances,

    addFounder: async (email) => person(await newFounder({ run }, nextUrl(), { email }), '/api/staff/'),

    /** Day by day, and on each both instances run their jobs at the same moment. None may bring a mail but the last. */
    async liveUntil(day) {
      while (today < day) {
        await expectNoOtherMail();
        const before = instances.map(roundsOf);
        today = dayAfter(today);
        clock.moveTo(morningOf(today), instances);
        await until(`the jobs of ${today}`, () => instances.every((each, index) => roundsOf(each) > before[index]));
      }
    },

    /** Exactly these have come since the last call, each as `recipient: subject`. Gives them in that order. */
    async expectMail(...expected) {
      await soon(() => unreadMail().sort(), `Mail on ${today}`).toEqual(expected.toSorted());
      const names = unreadMail();
      const mails = mailServer.received.splice(0);
      return expected.map((name) => mails[names.indexOf(name)]);
    },

    /** The backup is made while both instances run. Two new ones go on from it, with a new database and folder. */
    async moveByBackup() {
      const file = join(place.folder, 'backup.tar.gz');
      expect(await run(['backup', file])).toMatchObject({ code: 0, stderr: '' });
      await stopInstances();
      await database.destroy();

      place = await newPlace('PostgreSQL', variables);
      expect(await run(['restore', file])).toMatchObject({ code: 0, stderr: '' });
      await startInstances();
    },

    async close() {
      await database.destroy();
      await mailServer.stop();
    },
  };
}
