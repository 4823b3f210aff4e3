import { roleHas } from '@brace/contract';
import type { Feature, PersonalData } from '../platform/feature.ts';
import { accountColumns } from './accounts/accounts.ts';
import { isConfirmed } from './accounts/is-confirmed.ts';
import { endSessionsOf } from './accounts/sessions.ts';
import { readCompany } from './companies/company-details.ts';
import { companyDetailRoutes, companyRoutes, peopleRoutes } from './companies/company-routes.ts';
import { joinRoutes } from './companies/join-routes.ts';
import { confirmLinkRoutes, newLinkRoutes } from './confirmation/confirmation-routes.ts';
import { listSessions } from './login/active-sessions.ts';
import { authRoutes } from './login/auth-routes.ts';
import { type ProfileHooks, profileRoutes } from './login/profile-routes.ts';
import { sessionRoutes } from './login/session-routes.ts';
import { lockExistingReset, voidReset } from './password-reset/reset-records.ts';
import { resetRoutes } from './password-reset/reset-routes.ts';
import { deleteFactor } from './second-factor/factor-records.ts';
import { staffActions } from './staff/staff-accounts.ts';

const resetInstants = ['requestedAt', 'cooldownEndsAt', 'codeExpiresAt', 'dayEndsAt'] as const;

const personalData: PersonalData = {
  tables: [
    'sessions',
    'secondFactors',
    'recoveryCodes',
    'passwordResets',
    'writeCounts',
    'companies',
    'companyInvitations',
  ],

  async export(dependencies, owner) {
    const { database, clock } = dependencies;
    const { unconfirmedSince, ...profile } = await database
      .selectFrom('users')
      .select([...accountColumns, 'pendingEmail', 'createdAt'])
      .where('id', '=', owner.userId)
      .executeTakeFirstOrThrow();

    const showsInvitations = roleHas(profile.companyRole, 'owner');
    return {
      profile: { ...profile, isEmailConfirmed: await isConfirmed(dependencies, { unconfirmedSince }) },
      company: await readCompany(database, owner.companyId, { showsInvitations, now: clock() }),
      sessions: await listSessions(database, owner, clock()),
    };
  },

  async lock(transaction, { email }) {
    await lockExistingReset(transaction, email);
  },

  async erase(transaction, { id, email }) {
    await voidReset(transaction, email);
    await endSessionsOf(transaction, id);
    await deleteFactor(transaction, id);
    await transaction.deleteFrom('writeCounts').where('userId', '=', id).execute();
  },
};

export function identity(hooks: ProfileHooks): Feature {
  return {
    routes: {
      public: [authRoutes, resetRoutes, confirmLinkRoutes, joinRoutes],
      signedIn: [profileRoutes(hooks), newLinkRoutes, sessionRoutes, companyRoutes],
      billing: [companyDetailRoutes],
      owner: [peopleRoutes],
    },
    personalData,
    auditActions: staffActions,
    expiredRows: (database, { now, aDayAgo }) => [
      database.deleteFrom('companyInvitations').where('expiresAt', '<', now.toISOString()),
      database.deleteFrom('sessions').where('expiresAt', '<', aDayAgo),
      database.deleteFrom('writeCounts').where('resetsAt', '<', aDayAgo),
      database
        .deleteFrom('passwordResets')
        .where((where) => where.and(resetInstants.map((column) => where(column, 'is', null).or(column, '<', aDayAgo)))),
    ],
  };
}
