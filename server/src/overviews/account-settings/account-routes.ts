import { emailChange, ownerProof, passwordChange, profile, roleHas } from '@brace/contract';
import * as z from 'zod/mini';
import { createPasswordProof } from '../../identity/accounts/password-proof.ts';
import { sessionCookies } from '../../identity/accounts/session-cookies.ts';
import { refuseCommonPassword } from '../../identity/accounts/staff-passwords.ts';
import { refuseIfTaken } from '../../identity/accounts/taken-fields.ts';
import { requireCode } from '../../identity/second-factor/after-code.ts';
import { factorRoutes } from '../../identity/second-factor/factor-routes.ts';
import { signedIn } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { personalDataOf } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { successResponse as response, success } from '../../platform/http/common-schemas.ts';
import { asAttachment } from '../../platform/http/downloads.ts';
import { changeEmail, changePassword, changeProfile } from './change-account.ts';
import { closeAccount } from './close-account.ts';
import { refuseClosing } from './erase-account.ts';

const schemas = {
  profile: { summary: 'Change the name, the username or the language of mail', body: z.partial(profile), response },
  password: {
    summary: 'Change the password, and end the other sessions',
    description: 'It also voids the reset code, and mails a notice.',
    body: passwordChange,
    response,
  },
  email: {
    summary: 'Change the e-mail address',
    description: 'It voids the reset code, and mails a notice to the old address and a link to the new one.',
    body: emailChange,
    response,
  },
  export: { summary: "Download the account's data as a JSON file" },
  close: { summary: 'Close the account', body: ownerProof, response },
};

export const accountRoutes: Routes = async (app, dependencies) => {
  const { settings, database, clock, features } = dependencies;
  const write = writer(dependencies);
  const { site } = settings;
  const requirePassword = createPasswordProof(database);

  app.register(factorRoutes, { ...dependencies, requirePassword });

  app.patch('/api/account', { schema: schemas.profile }, async (request) => {
    await changeProfile(dependencies, request, request.body);
    return success;
  });

  app.post('/api/account/password', { schema: schemas.password }, async (request, reply) => {
    const { user, body } = request;
    await requirePassword(request, reply);
    await refuseCommonPassword(user, body.newPassword, site.name);
    await requireCode(write, request);
    await changePassword(write, request, body.newPassword);
    return success;
  });

  app.post('/api/account/email', { schema: schemas.email }, async (request, reply) => {
    const { user, body } = request;
    await requirePassword(request, reply);
    await refuseIfTaken(database, user.id, 'email', body.email);
    await requireCode(write, request);
    await changeEmail(dependencies, request, body.email);
    return success;
  });

  app.get('/api/account/export', { schema: schemas.export, config: { isDownload: true } }, async (request, reply) => {
    const { id: userId, companyId, companyRole } = request.user;
    const owner = { userId, companyId, sessionId: request.sessionId };
    const readable = personalDataOf(features).filter(({ right }) => !right || roleHas(companyRole, right));
    const data = { exportedAt: clock().toISOString() };
    for (const part of readable) Object.assign(data, await part.export(dependencies, owner));

    reply.type('application/json; charset=utf-8').header('content-disposition', asAttachment('account.json'));
    return JSON.stringify(data, null, 2);
  });

  app.post('/api/account/close', { schema: schemas.close }, async (request, reply) => {
    const { user } = request;
    if (user.role === 'staff') throw new ApiError(403, 'staffAccount', 'A staff account cannot be closed here.');
    await requirePassword(request, reply);
    await refuseClosing(database, features, user);
    await requireCode(write, request);

    await write(signedIn(request), (transaction, act) => closeAccount(transaction, features, act));
    sessionCookies(settings).clear(reply);
    return success;
  });
};
