import { apiLevel } from '@brace/contract';
import swagger from '@fastify/swagger';
import type { FastifyInstance, RouteOptions } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import * as z from 'zod';

// Loose, since a refusal may carry more, such as the current price.
const errorBody = z.looseObject({
  code: z.string(),
  message: z.string(),
  fields: z.record(z.string(), z.string()).optional(),
  retryAt: z.iso.datetime().optional(),
});

/** Describes the routes that are added to this scope afterwards. */
export async function serveOpenApi(api: FastifyInstance, about: { title: string; sessionCookie: string }) {
  await api.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: '3.1.0',
      info: { title: about.title, version: String(apiLevel) },
      components: { securitySchemes: { session: { type: 'apiKey', in: 'cookie', name: about.sessionCookie } } },
    },
  });

  api.addHook('onRoute', describeErrors);
  api.get('/api/openapi.json', { schema: { summary: 'Get the OpenAPI document' } }, async () => api.swagger());
}

function describeErrors(route: RouteOptions): void {
  const response = route.schema?.response;
  if (response) route.schema = { ...route.schema, response: { ...response, default: errorBody } };
}
