import { writtenMail } from '../support/mail.ts';
import { newFounder } from '../support/place-calls.ts';
import { expect, test } from '../support/places.ts';
import { startWriting } from '../support/steady-writes.ts';

const kills = 20;

const unsentMail = (database) => database.selectFrom('outbox').select('id').where('status', '!=', 'sent').execute();

/** A mail that was on its way at a kill waits for its sender's lease to end. This stands in for that wait. */
const endLeases = (database) =>
  database.updateTable('outbox').set({ dueAt: new Date().toISOString() }).where('status', '=', 'pending').execute();

/** Stands in for a confirmed address and a new day, so that no cap holds back a mail that the test then looks for. */
async function liftMailCaps(database) {
  await database.updateTable('users').set({ unconfirmedSince: null }).execute();
  await database.deleteFrom('mailCounts').execute();
}

test('twenty kill -9 during writes lose no acknowledged record, file or mail', async ({ newPlace }) => {
  const place = await newPlace();
  await place.copyPackages();
  const portal = await place.start();
  const founder = await newFounder(place, portal.url);
  const acknowledged = [];

  for (let kill = 0; kill < kills; kill += 1) {
    const writing = startWriting(portal.url, () => place.withDatabase(liftMailCaps));
    await writing.reach(1);
    // An upload lasts as long as many other writes, so each kill meets the next one at another stage.
    await writing.goOn(kill);
    await portal.kill();
    await writing.stop();

    // The kill cut calls short, and the server had refused none.
    expect(writing.failures).not.toEqual([]);
    expect(writing.failures.filter(({ status }) => status)).toEqual([]);
    acknowledged.push(...writing.acknowledged);
    await portal.start();
  }

  for (const { check } of acknowledged) await check(portal.url, founder);

  await place.withDatabase(async (database) => {
    await endLeases(database);
    await expect.poll(() => unsentMail(database)).toEqual([]);
    expect(await findings(database)).toEqual({ integrity: 'ok', brokenReferences: 0 });
  });
  const sent = (await writtenMail(place)).map(({ subject }) => subject).join('\n');
  expect(acknowledged.flatMap(({ subjects }) => subjects).filter((subject) => !sent.includes(subject))).toEqual([]);
});

function findings(database) {
  return database
    .selectFrom('pragmaIntegrityCheck')
    .select(({ selectFrom, fn }) => [
      'integrityCheck as integrity',
      selectFrom('pragmaForeignKeyCheck').select(fn.countAll().as('count')).as('brokenReferences'),
    ])
    .executeTakeFirst();
}
