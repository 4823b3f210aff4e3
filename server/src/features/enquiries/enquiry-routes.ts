import { botCheckFields, enquiry } from '@brace/contract';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { checkedVisitor } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { success, successResponse } from '../../platform/http/common-schemas.ts';
import { signedOutWriteLimit } from '../../platform/http/rate-limits.ts';
import { requestLanguage } from '../../platform/http/request-language.ts';
import { idempotencyHeaders } from '../../platform/records/idempotency.ts';
import { receiveEnquiry } from './receive-enquiry.ts';

const schema = {
  summary: 'Send an enquiry to the founders',
  headers: idempotencyHeaders,
  body: z.extend(enquiry, botCheckFields),
  response: successResponse,
};

export const enquiryRoutes: Routes = async (app, dependencies) => {
  const write = writer(dependencies);
  const options = { schema, config: { rateLimit: signedOutWriteLimit }, preValidation: acceptOtherSpellings };

  app.post('/api/enquiries', options, async (request) => {
    const { recaptchaToken: _token, ...fields } = request.body;
    const received = { ...fields, language: requestLanguage(request) };
    const visitor = await checkedVisitor(dependencies, 'enquiry', request);
    await write(visitor, (transaction, act) => receiveEnquiry(transaction, received, act));
    return success;
  });
};

async function acceptOtherSpellings(request: FastifyRequest): Promise<void> {
  if (typeof request.body !== 'object' || request.body === null || Array.isArray(request.body)) return;

  const { firstname, lastname, type, ...fields }: Record<string, unknown> = { ...request.body };
  request.body = { firstName: firstname, lastName: lastname, serviceType: type, ...fields };
}
