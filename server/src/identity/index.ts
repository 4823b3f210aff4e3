import type { Feature, PersonalData } from '../platform/feature.ts';
import { accountColumns } from './accounts/accounts.ts';
import { isConfirmed } from './accounts/is-confirmed.ts';
import { endSessionsOf } from './accounts/sessions.ts';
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
  tables: ['sessions', 'secondFactors', 'recoveryCodes', 'passwordResets', 'writeCounts'],

  async export(dependencies, owner) {
    const { database, clock } = dependencies;
    const { unconfirmedSince, ...profile } = await database
      .selectFrom('users')
      .select([...accountColumns, 'createdAt'])
      .where('id', '=', owner.userId)
      .executeTakeFirstOrThrow();

    return {
      profile: { ...profile, isEmailConfirmed: await isConfirmed(dependencies, { unconfirmedSince }) },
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
      public: [authRoutes, resetRoutes, confirmLinkRoutes],
      signedIn: [profileRoutes(hooks), newLinkRoutes, sessionRoutes],
    },
    personalData,
    auditActions: staffActions,
    expiredRows: (database, { aDayAgo }) => [
      database.deleteFrom('sessions').where('expiresAt', '<', aDayAgo),
      database.deleteFrom('writeCounts').where('resetsAt', '<', aDayAgo),
      database
        .deleteFrom('passwordResets')
        .where((where) => where.and(resetInstants.map((column) => where(column, 'is', null).or(column, '<', aDayAgo)))),
    ],
  };
}
