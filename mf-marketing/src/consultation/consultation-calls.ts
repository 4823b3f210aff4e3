import type { NewConsultation } from '@brace/contract';
import { type Call, read, write } from '@brace/shared-ui';
import { ApiFailure, i18n } from '@brace/shared-ui/runtime';

export const bookingFormName = 'mf-marketing.consultation';

export function bookConsultation(wish: NewConsultation, recaptchaToken: string, call: Call) {
  return write('POST /api/consultations', { body: { ...wish, language: i18n.language, recaptchaToken } }, call);
}

export function fetchBooking(token: string) {
  return read('/api/consultations/booking', { query: { token } });
}

export function cancelBooking(token: string, call: Call) {
  return write('DELETE /api/consultations/booking', { query: { token } }, call);
}

/** Why a booking is gone, if the agency cancelled it and said why. */
export function cancellationReason(error: unknown): string {
  return error instanceof ApiFailure ? String(error.body.cancellationReason ?? '') : '';
}
