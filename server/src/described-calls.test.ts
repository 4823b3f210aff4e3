import * as features from '@brace/contract/calls';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { apiBreaks, type Operation } from './testing/api-breaks/api-breaks.ts';
import { createTestApp } from './testing/test-app.ts';

const calls = Object.values(features).flatMap(Object.entries);

const schemaOf = (type, io) => z.toJSONSchema(type, { io, unrepresentable: 'any' });
const content = (mediaType, type, io) => ({ [mediaType]: { schema: schemaOf(type, io) } });

function queryParameters(query) {
  const { properties, required = [] } = schemaOf(query, 'input');
  return Object.entries(properties).map(([name, schema]) => ({
    in: 'query',
    name,
    required: required.includes(name),
    schema,
  }));
}

function requestBodyOf({ body, form }) {
  if (form) return { required: true, content: content('multipart/form-data', form, 'input') };
  return body && { required: true, content: content('application/json', body, 'input') };
}

/** A description says nothing of the login, and of the path's parts only their names, so those are the route's. */
function asOperation(call, route: Operation = {}): Operation {
  const pathParameters = route.parameters?.filter((parameter) => parameter.in === 'path') ?? [];
  return {
    security: route.security,
    parameters: [...pathParameters, ...queryParameters(call.query ?? z.object({}))],
    requestBody: requestBodyOf(call),
    responses: call.answer && { 200: { content: content('application/json', call.answer, 'output') } },
  };
}

/** Each way in which the server would fail a browser that trusts these descriptions. */
async function mismatchesOf(described) {
  const { app } = await createTestApp();
  const api = (await app.inject('/api/openapi.json')).json();

  return described.flatMap(([name, call]) => {
    const [verb, route] = name.split(' ');
    const [method, path] = [verb.toLowerCase(), route.replace(/:(\w+)/g, '{$1}')];
    return apiBreaks({ paths: { [path]: { [method]: asOperation(call, api.paths[path]?.[method]) } } }, api);
  });
}

describe("the contract's calls", () => {
  it('each have a route that takes what they send, and answers what they promise', async () => {
    expect(await mismatchesOf(calls)).toEqual([]);
  });

  it('are each described once', () => {
    const names = calls.map(([name]) => name);

    expect(names).toContain('POST /orders');
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });

  it('are found out when a path, a query, a body or an answer is not that of the route', async () => {
    const message = z.object({ message: z.string().min(1).max(100) });

    const mismatches = await mismatchesOf([
      ['GET /orders/:number', {}],
      ['GET /orders', { query: z.object({ page: z.int() }) }],
      ['GET /api/consultations/booking', {}],
      ['POST /api/account/confirm-email', { body: z.object({ token: z.number() }) }],
      ['POST /api/account/close', {}],
      ['POST /api/support-requests/:id/messages', { body: message }],
      ['GET /api/time', { answer: z.object({ now: z.number(), zone: z.string() }) }],
    ]);

    expect(mismatches).toEqual([
      'GET /orders/{number} is gone',
      'GET /orders query.page is gone',
      'GET /api/consultations/booking query.token is required',
      'POST /api/account/confirm-email body.token refuses number',
      'POST /api/account/close body refuses null',
      'POST /api/support-requests/{id}/messages body refuses application/json',
      'GET /api/time 200.now may be string',
      'GET /api/time 200.zone is gone',
    ]);
  });
});
