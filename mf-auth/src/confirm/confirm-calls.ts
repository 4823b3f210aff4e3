import { type Call, write } from '@brace/shared-ui';

export const confirmEmail = (token: string, call: Call) =>
  write('POST /api/account/confirm-email', { body: { token } }, call);

export const mailNewLink = (call: Call) => write('POST /api/account/confirmation', {}, call);
