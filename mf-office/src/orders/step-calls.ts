import type { NewStep, StepChange, StepOrder } from '@brace/contract';
import { type Call, write } from '@brace/shared-ui';
import type { Step } from './step-row.tsx';

export function addStep(orderNumber: string, body: NewStep, call: Call) {
  return write('POST /api/staff/orders/:orderNumber/steps', { params: { orderNumber }, body }, call);
}

export function reorderSteps(orderNumber: string, body: StepOrder, call: Call) {
  return write('PATCH /api/staff/orders/:orderNumber/steps', { params: { orderNumber }, body }, call);
}

export function changeStep(orderNumber: string, { id }: Step, body: StepChange, call: Call) {
  return write('PATCH /api/staff/orders/:orderNumber/steps/:id', { params: { orderNumber, id }, body }, call);
}

export function removeStep(orderNumber: string, { id, version }: Step, call: Call) {
  const params = { orderNumber, id };
  return write('DELETE /api/staff/orders/:orderNumber/steps/:id', { params, query: { version } }, call);
}
