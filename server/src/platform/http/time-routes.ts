import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import * as z from 'zod';
import type { Clock } from '../time/clock.ts';

const schema = {
  summary: "Get the server's time, for a browser whose clock is far off",
  response: { 200: z.object({ now: z.iso.datetime() }) },
};

export const timeRoutes: FastifyPluginAsyncZod<{ clock: Clock }> = async (app, { clock }) => {
  app.get('/api/time', { schema }, async () => ({ now: clock().toISOString() }));
};
