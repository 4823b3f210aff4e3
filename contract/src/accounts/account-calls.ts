import * as z from 'zod/mini';
import { type CallDescriptions, success } from '../http/call-description.ts';
import { botCheckFields, credentials, registration, user } from './account-schemas.ts';
import { codeRequested, passwordReset, resetCode, resetRequest } from './reset-schemas.ts';
import { factorConfirmation, factorSetup, recoveryCodes, secondFactorState } from './second-factor-schemas.ts';
import {
  activeSession,
  emailChange,
  emailConfirmation,
  ownerProof,
  passwordChange,
  profile,
} from './settings-schemas.ts';

export const accountCalls = {
  'POST /auth/register': { body: z.extend(registration, botCheckFields), answer: success },
  'POST /auth/login': { body: z.extend(credentials, botCheckFields), answer: success },
  'POST /auth/logout': { answer: success },
  'GET /auth/me': { answer: user },

  'POST /auth/forgot-password': { body: z.extend(resetRequest, botCheckFields), answer: codeRequested },
  'POST /auth/resend-reset-code': { body: resetRequest, answer: codeRequested },
  'POST /auth/confirm-reset-code': { body: resetCode, answer: success },
  'POST /auth/reset-password': { body: z.safeExtend(passwordReset, botCheckFields), answer: success },

  'PATCH /api/account': { body: z.partial(profile), answer: success },
  'POST /api/account/email': { body: emailChange, answer: success },
  'POST /api/account/password': { body: passwordChange, answer: success },
  'POST /api/account/close': { body: ownerProof, answer: success },
  'POST /api/account/confirm-email': { body: emailConfirmation, answer: success },
  'POST /api/account/confirmation': { answer: success },
  'GET /api/account/export': {},

  'GET /api/account/sessions': { answer: z.array(activeSession) },
  'DELETE /api/account/sessions': { answer: success },
  'DELETE /api/account/sessions/:id': { answer: success },

  'GET /api/account/second-factor': { answer: secondFactorState },
  'POST /api/account/second-factor/setup': { body: ownerProof, answer: factorSetup },
  'POST /api/account/second-factor/confirm': { body: factorConfirmation, answer: recoveryCodes },
  'POST /api/account/second-factor/recovery-codes': { body: ownerProof, answer: recoveryCodes },
  'POST /api/account/second-factor/remove': { body: ownerProof, answer: success },
} satisfies CallDescriptions;
