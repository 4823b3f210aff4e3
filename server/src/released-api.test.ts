import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { apiBreaks, type Operation } from './testing/api-breaks/api-breaks.ts';
import type { Schema } from './testing/api-breaks/schema-breaks.ts';
import { dataFixtures } from './testing/data-fixtures.ts';
import { createTestApp } from './testing/test-app.ts';

/** The languages and tiers that the agency has added since a release, which answers name whether asked or not. */
const addedByTheAgency: string[] = [];

describe("today's API", () => {
  it.each(dataFixtures())('serves a program that was written against release $version', async ({ openApi }) => {
    const { app } = await createTestApp();
    const today = await app.inject('/api/openapi.json');

    const breaks = apiBreaks(JSON.parse(await readFile(openApi, 'utf8')), today.json());
    const isIntended = (text: string) => addedByTheAgency.some((value) => text.endsWith(` may be "${value}"`));

    expect(breaks.filter((text) => !isIntended(text))).toEqual([]);
  });
});

const schemaOf = (type: z.ZodType, io: 'input' | 'output') => z.toJSONSchema(type, { io }) as Schema;

const answering = (type: z.ZodType): Operation => ({
  responses: { 200: { content: { 'application/json': { schema: schemaOf(type, 'output') } } } },
});

const taking = (type: z.ZodType, mediaType = 'application/json'): Operation => ({
  requestBody: { required: true, content: { [mediaType]: { schema: schemaOf(type, 'input') } } },
});

const withQuery = (name: string, type: z.ZodType = z.int(), required = false): Operation => ({
  parameters: [{ in: 'query', name, required, schema: schemaOf(type, 'input') }],
});

function breaksBetween(released: Operation, today: Operation): string[] {
  const breaks = apiBreaks({ paths: { '/orders': { post: released } } }, { paths: { '/orders': { post: today } } });
  return breaks.map((each) => each.replace('POST /orders ', ''));
}

describe('the comparison with a released API', () => {
  it('finds a route, a method or an answer that is gone, and a login that is new', () => {
    const released = { paths: { '/orders': { get: {}, post: {} }, '/meetings': { get: {} } } };

    expect(apiBreaks(released, { paths: { '/orders': { get: {}, put: {} }, '/offers': { get: {} } } })).toEqual([
      'POST /orders is gone',
      'GET /meetings is gone',
    ]);
    expect(breaksBetween(answering(z.string()), {})).toEqual(['200 is gone']);
    expect(breaksBetween({}, { security: [{ session: [] }] })).toEqual(['needs a login']);
  });

  describe('in an answer', () => {
    const status = z.enum(['open', 'closed']);
    const step = z.object({ title: z.string(), note: z.string().optional(), rank: z.int(), status, at: z.iso.date() });
    const changedTo = (today: z.ZodType) => breaksBetween(answering(z.array(step)), answering(z.array(today)));

    it.each([
      ['title is gone', step.omit({ title: true })],
      ['note is gone', step.omit({ note: true })],
      ['title may be absent', step.partial({ title: true })],
      ['title may be null', step.extend({ title: z.string().nullable() })],
      ['title may be array', step.extend({ title: z.array(z.string()) })],
      ['title may be anything', step.extend({ title: z.unknown() })],
      ['rank may be number', step.extend({ rank: z.number() })],
      ['at may not be a date', step.extend({ at: z.iso.datetime() })],
      ['status may be "paused"', step.extend({ status: z.enum([...status.options, 'paused']) })],
      ['status may be string', step.extend({ status: z.string() })],
    ])('finds that %s', (problem, today) => {
      expect(changedTo(today)).toEqual([`200[].${problem}`]);
    });

    it('allows a new field, a field that is always there, and fewer values', () => {
      expect(changedTo(step.extend({ due: status, note: z.string(), status: z.literal('open') }))).toEqual([]);
    });

    it('looks into records, tuples and what may be null', () => {
      const nested = (type: z.ZodType) => answering(z.record(z.string(), z.tuple([type.nullable()])));

      expect(breaksBetween(nested(step), nested(step.omit({ rank: true })))).toEqual(['200{}[0].rank is gone']);
    });

    it('finds a new member of a union, and a change inside an old one', () => {
      const order = z.object({ kind: z.literal('order'), amount: z.int() });
      const enquiry = z.object({ kind: z.literal('enquiry'), email: z.string() });
      const offer = order.extend({ kind: z.literal('offer') });
      const released = answering(z.discriminatedUnion('kind', [order, enquiry]));
      const changed = (...members: z.ZodType[]) => breaksBetween(released, answering(z.union(members)));

      expect(changed(enquiry, order)).toEqual([]);
      expect(changed(order, enquiry, offer)).toEqual(['200.kind may be "offer"']);
      expect(changed(order, enquiry.omit({ email: true }))).toEqual(['200.email is gone']);
    });

    it('allows a new value only in a branch that a new query parameter asks for', () => {
      const askedBy = { 'x-asked-by': 'apiLevel' };
      const [released, level] = [answering(status), withQuery('apiLevel')];
      const today = answering(z.union([status, z.literal('paused').meta(askedBy)]));
      const unmarked = answering(z.union([status, z.literal('paused')]));
      const markedAsAWhole = answering(z.enum([...status.options, 'paused']).meta(askedBy));
      const paused = ['200 may be "paused"'];

      expect(breaksBetween(released, { ...today, ...level })).toEqual([]);
      expect(breaksBetween(released, today)).toEqual(paused);
      expect(breaksBetween(released, { ...today, ...withQuery('limit') })).toEqual(paused);
      expect(breaksBetween({ ...released, ...level }, { ...today, ...level })).toEqual(paused);
      expect(breaksBetween(released, { ...unmarked, ...level })).toEqual(paused);
      expect(breaksBetween(released, { ...markedAsAWhole, ...level })).toEqual(paused);
    });
  });

  describe('in a request', () => {
    const order = z.object({
      title: z.string().max(200),
      note: z.string().nullish(),
      tier: z.enum(['basic', 'premium']),
      amount: z.number().min(0),
    });
    const changedTo = (today: z.ZodType) => breaksBetween(taking(order), taking(today));

    it.each([
      ['note is required', order.extend({ note: z.string().nullable() })],
      ['deadline is required', order.extend({ deadline: z.string() })],
      ['note is gone', order.omit({ note: true })],
      ['note refuses null', order.extend({ note: z.string().optional() })],
      ['tier refuses "basic"', order.extend({ tier: z.enum(['premium']) })],
      ['title refuses string', order.extend({ title: z.enum(['Shop']) })],
      ['amount refuses number', order.extend({ amount: z.int().min(0) })],
      ['amount has a stricter minimum', order.extend({ amount: z.number().min(1) })],
      ['title has a stricter maxLength', order.extend({ title: z.string().max(100) })],
      ['title has a stricter pattern', order.extend({ title: z.string().regex(/^\w+$/) })],
    ])('finds that %s', (problem, today) => {
      expect(changedTo(today)).toEqual([`body.${problem}`]);
    });

    it('allows a new optional field, more values and wider limits', () => {
      const wider = { title: z.string().optional(), tier: z.string().max(20), amount: z.number().nullable() };

      expect(changedTo(order.extend({ ...wider, deadline: z.string().default('') }))).toEqual([]);
    });

    it('finds a body that is newly needed, refuses unknown fields or has another media type', () => {
      expect(breaksBetween({}, taking(order))).toEqual(['body refuses null']);
      expect(breaksBetween({}, taking(order.nullish()))).toEqual([]);
      expect(changedTo(order.strict())).toEqual(['body has a stricter list of fields']);
      expect(breaksBetween(taking(order), taking(order, 'multipart/form-data'))).toEqual([
        'body refuses application/json',
      ]);
    });

    it('holds parameters to the same rules', () => {
      const limit = withQuery('limit');

      expect(breaksBetween({}, limit)).toEqual([]);
      expect(breaksBetween(limit, {})).toEqual(['query.limit is gone']);
      expect(breaksBetween(limit, withQuery('limit', z.int(), true))).toEqual(['query.limit is required']);
      expect(breaksBetween(limit, withQuery('limit', z.int().max(50)))).toEqual(['query.limit has a stricter maximum']);
    });
  });
});
