import { readdirSync } from 'node:fs';
import type { FastifyInstance } from 'fastify';
import { shopOrder } from '../sample-requests.ts';
import { mondayMorning } from '../test-office.ts';
import { createTestSite } from '../test-site.ts';
import type { Call } from './call.ts';
import { type Furnish, type Household, json, takeToken, type ValidCalls } from './furnishing.ts';
import type { Field, Operation } from './operations.ts';
import { addColleagues, addFailure, addHeldMail, addReleases, addSecrets } from './records.ts';

const featuresDir = new URL('../../features/', import.meta.url);

/** A feature without the file fails here, so none can be left out. */
async function furnishFeatures(household: Household): Promise<ValidCalls[]> {
  const parts: ValidCalls[] = [];
  for (const name of readdirSync(featuresDir)) {
    const { furnish }: { furnish: Furnish } = await import(new URL(`${name}/testing/valid-calls.ts`, featuresDir).href);
    parts.push(await furnish(household));
  }
  return parts;
}

/** Refuses a name that two features give, since one would silently lose. */
function joined<Value>(parts: (Record<string, Value> | undefined)[]): Record<string, Value> {
  const entries = parts.flatMap((part) => Object.entries(part ?? {}));
  const clash = entries.find(([name], index) => entries.findIndex(([other]) => other === name) !== index);
  if (clash) throw new Error(`Two features give a value for ${clash[0]}. Give yours under "routes".`);
  return Object.fromEntries(entries);
}

/** A site with one record of every kind, and for each route a call that succeeds on it. */
export async function createFurnishedSite(beforeStart?: (app: FastifyInstance) => void) {
  const site = await createTestSite();
  beforeStart?.(site.app);
  site.passTime(Date.parse(mondayMorning) - site.clock().getTime());
  // First, since every request waits for a release.
  const releases = await addReleases(site);
  const [founder, client, newcomer] = await Promise.all([
    site.signedInFounder(),
    site.signedInClient(),
    site.signedInClient('ben'),
  ]);

  const confirmToken = await takeToken({ site }, '/confirm-email');
  await site.database.updateTable('users').set({ unconfirmedSince: null }).execute();
  const colleagues = await addColleagues({ site, client });

  const runningOrder = (await json(client.post('/orders', shopOrder))).data.orderNumber;
  await founder.patch(`/api/staff/orders/${runningOrder}`, { status: 'inProgress' });
  const household = { site, client, founder, runningOrder };
  const parts: ValidCalls[] = [
    releases,
    colleagues.calls,
    await addFailure(household),
    await addHeldMail(household),
    ...(await furnishFeatures(household)),
    await addSecrets(household, confirmToken),
  ];

  const ids = joined(parts.map((part) => part.ids));
  const byFieldName = joined(parts.map((part) => part.fields));
  const byOperation = joined(parts.map((part) => part.routes));
  const signatures = joined(parts.map((part) => part.signatures));
  const files = joined(parts.map((part) => part.files));
  const botCheckActions = joined(parts.map((part) => part.botChecks));

  function validValue(operation: Operation, { name, schema }: Field): unknown {
    const byPath = name === 'id' ? ids[/([\w-]+)\/\{id\}/.exec(operation.path)?.[1] ?? ''] : undefined;
    const bySchema = schema.enum?.[0] ?? (schema.type === 'boolean' ? true : 'Some plain words');
    return byOperation[operation.name]?.[name] ?? byPath ?? byFieldName[name] ?? bySchema;
  }

  async function validCall(operation: Operation): Promise<Call> {
    const call: Call = { path: {}, query: {}, body: {}, headers: {}, signature: signatures[operation.name] };
    for (const field of operation.fields) {
      const isWanted = field.isRequired || byOperation[operation.name]?.[field.name] !== undefined;
      if (isWanted) call[field.place][field.name] = validValue(operation, field);
    }

    const action = botCheckActions[operation.path];
    if (action) call.body.recaptchaToken = await site.visitor().botToken(action);
    return operation.takesFiles ? { ...call, fileName: 'offer.pdf', fileContent: files[operation.name] } : call;
  }

  const callers = {
    visitor: {},
    client: { cookie: `jwt_token=${client.cookies.jwt_token}` },
    newcomer: { cookie: `jwt_token=${newcomer.cookies.jwt_token}` },
    founder: { cookie: `jwt_token=${founder.cookies.jwt_token}` },
    deployer: { authorization: `Bearer ${releases.token}` },
  };

  function rightfulCaller({ path, needsSession }: Operation): keyof typeof callers {
    if (path.startsWith('/api/staff/')) return 'founder';
    if (path.startsWith('/api/deploy/')) return 'deployer';
    // The client's running order would stop it.
    if (path === '/api/account/close') return 'newcomer';
    return needsSession ? 'client' : 'visitor';
  }

  const realIds = [...Object.values(ids), ...parts.flatMap(({ otherIds = [] }) => otherIds)];
  const members = {
    technical: { cookie: `jwt_token=${colleagues.technical.cookies.jwt_token}` },
    billing: { cookie: `jwt_token=${colleagues.billing.cookies.jwt_token}` },
  };
  return { site, members, callers, rightfulCaller, validCall, realIds };
}
