import { activeSession } from '@brace/contract';
import * as z from 'zod';
import type { Routes } from '../../platform/feature.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { idParams, success, successResponse } from '../../platform/http/common-schemas.ts';
import { sessionCookies } from '../accounts/session-cookies.ts';
import { endSessionsOf } from '../accounts/sessions.ts';
import { signedIn } from '../writes/callers.ts';
import { writer } from '../writes/write.ts';
import { endOwnSession, listSessions } from './active-sessions.ts';

const schemas = {
  list: { summary: "List the account's sessions, the current one first", response: { 200: z.array(activeSession) } },
  end: { summary: 'End a session', params: idParams, response: successResponse },
  endOthers: { summary: 'End all the other sessions', response: successResponse },
};

export const sessionRoutes: Routes = async (app, dependencies) => {
  const { settings, database, clock } = dependencies;
  const write = writer(dependencies);

  app.get('/api/account/sessions', { schema: schemas.list }, ({ user, sessionId }) =>
    listSessions(database, { userId: user.id, sessionId }, clock()),
  );

  app.delete('/api/account/sessions/:id', { schema: schemas.end }, async (request, reply) => {
    const { sessionId, params } = request;
    const hasEnded = await write(signedIn(request), (transaction, { actor }) =>
      endOwnSession(transaction, actor.id, params.id),
    );
    if (!hasEnded) throw new ApiError(404, 'notFound', 'There is no such session.');
    if (params.id === sessionId) sessionCookies(settings).clear(reply);
    return success;
  });

  app.delete('/api/account/sessions', { schema: schemas.endOthers }, async (request) => {
    await write(signedIn(request), (transaction, { actor }) =>
      endSessionsOf(transaction, actor.id, { except: request.sessionId }),
    );
    return success;
  });
};
