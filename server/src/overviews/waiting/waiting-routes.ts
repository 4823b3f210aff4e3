import type { WaitingItem } from '@brace/contract';
import { roleHas, waitingItem } from '@brace/contract';
import * as z from 'zod';
import type { Routes } from '../../platform/feature.ts';

const schema = {
  summary: 'List what waits for the client: deliveries, checklists and unread answers',
  response: { 200: z.array(waitingItem) },
};

const mostPressingFirst: WaitingItem['kind'][] = ['delivery', 'checklist', 'message', 'support'];

/** Every role has a dashboard, so one that sees no projects gets an empty list. */
export const waitingRoutes: Routes = async (app, { database, features }) => {
  app.get('/api/waiting', { schema }, async ({ user }) => {
    if (!roleHas(user.companyRole, 'projects')) return [];

    const items = await Promise.all(features.map(({ waiting }) => waiting?.(database, user.companyId) ?? []));
    return mostPressingFirst.flatMap((kind) => items.flat().filter((item) => item.kind === kind));
  });
};
