import type { AuditEntry, Language } from '@brace/contract';
import { auditEntry, auditQuery, officePageSize } from '@brace/contract';
import * as z from 'zod/mini';
import { companyIdOf } from '../../identity/accounts/membership.ts';
import { type AuditActions, actionsWhere } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import { auditActionsOf, type Routes } from '../../platform/feature.ts';
import { filterBy, unknownCursor } from '../../platform/records/paging.ts';

async function listAuditEntries(database: Database, actions: AuditActions, filters: z.infer<typeof auditQuery>) {
  const { limit = officePageSize, before, subjectId, clientId, apiLevel = 0 } = filters;
  let query = database.selectFrom('auditEntries').selectAll().orderBy('sequence', 'desc').limit(limit);
  const tooNew = actionsWhere(actions, (action) => (action.apiLevel ?? 0) > apiLevel);
  if (tooNew.length > 0) query = query.where('action', 'not in', tooNew);
  if (clientId) query = query.where('clientId', 'in', await withColleagues(database, clientId));
  if (subjectId) query = query.where(filterBy('subjectId', subjectId, filters));
  if (before) {
    if (!/^\d{1,9}$/.test(before)) throw unknownCursor();
    query = query.where('sequence', '<', Number(before));
  }

  return (await query.execute()).map(({ sequence, createdAt, oldValue, newValue, clientId: _clientId, ...entry }) => ({
    ...entry,
    id: String(sequence),
    at: createdAt,
    from: oldValue,
    to: newValue,
  }));
}

/** An entry outlives its client, who then has none. */
async function withColleagues(database: Database, clientId: string): Promise<string[]> {
  const members = database.selectFrom('users').select('id').where('companyId', '=', companyIdOf(database, clientId));
  return [clientId, ...(await members.execute()).map(({ id }) => id)];
}

/** A caller has to ask for the values that came later, since its own list of them may be closed. */
function enumByLevel(first: string[], all: string[]) {
  const later = all.filter((value) => !first.includes(value));
  const known = z.enum([...new Set(first)]);
  return later.length > 0
    ? z.union([known, z.enum([...new Set(later)]).register(z.globalRegistry, { 'x-asked-by': 'apiLevel' })])
    : known;
}

function entrySchema(actions: AuditActions) {
  const all = Object.values(actions);
  const kindsOf = (chosen: typeof all) => chosen.map(({ subjectKind }) => subjectKind);

  return z.extend(auditEntry, {
    action: enumByLevel(
      actionsWhere(actions, ({ apiLevel }) => !apiLevel),
      Object.keys(actions),
    ),
    subjectKind: enumByLevel(kindsOf(all.filter(({ apiLevel }) => !apiLevel)), kindsOf(all)),
  });
}

export const auditRoutes: Routes = async (app, { database, features, hasLivePage }) => {
  const actions = auditActionsOf(features);
  const schema = {
    summary: "List the founders' changes, newest first",
    description: 'For an order, `subjectId` is its number.',
    querystring: auditQuery,
    response: { 200: z.array(entrySchema(actions)) },
  };

  async function wordsOf(
    entry: Pick<AuditEntry, 'subjectId' | 'from' | 'to'> & { action: string },
    language: Language,
  ) {
    const { describe, page } = actions[entry.action] ?? {};
    if (!describe) return undefined;

    const isLive = page !== undefined && (await hasLivePage(database, page.replace(/\?.*/, '')));
    return { ...describe(entry, language), page: isLive ? page.replace(':id', entry.subjectId) : undefined };
  }

  app.get('/api/staff/audit', { schema }, async ({ user, query }) => {
    const worded = [];
    for (const entry of await listAuditEntries(database, actions, query)) {
      worded.push({ ...entry, words: await wordsOf(entry, query.language ?? user.language) });
    }
    return worded;
  });
};
