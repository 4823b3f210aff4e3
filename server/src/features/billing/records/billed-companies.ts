import type { Language, Party } from '@brace/contract';
import { noSuchClient } from '../../../identity/accounts/membership.ts';
import type { Database } from '../../../platform/database/open-database.ts';
import { fullName } from '../../../platform/records/account.ts';
import type { SiteConfig } from '../../../platform/settings/site-config.ts';

export interface BilledCompany {
  /** As it would be printed today. */
  party: Party;
  /** Its first owner's. */
  clientId: string;
  language: Language;
}

/** Gives the function that finds the company of each of these records, by its id. */
export async function readBilledCompanies(
  database: Database,
  records: { companyId: string }[],
): Promise<(id: string) => BilledCompany> {
  const ids = records.map(({ companyId }) => companyId);
  const owners = await database
    .selectFrom('users')
    .innerJoin('companies', 'companies.id', 'users.companyId')
    .select(['users.id', 'companyId', 'firstName', 'lastName', 'language', 'name', 'address', 'country', 'taxId'])
    // PostgreSQL takes no empty list.
    .where('companyId', 'in', ['', ...new Set(ids)])
    .where('companyRole', '=', 'owner')
    .orderBy('users.createdAt')
    .orderBy('users.id')
    .execute();

  return (id) => {
    const owner = owners.find(({ companyId }) => companyId === id);
    if (!owner) throw noSuchClient();
    const { name, address, country, taxId, language } = owner;
    return { party: { name: name || fullName(owner), address, country, taxId }, clientId: owner.id, language };
  };
}

export async function readBilledCompany(database: Database, id: string): Promise<BilledCompany> {
  return (await readBilledCompanies(database, [{ companyId: id }]))(id);
}

export function agencyParty({ name, address = '', taxId = '' }: SiteConfig): Party {
  return { name, address, country: '', taxId };
}
