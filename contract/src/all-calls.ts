// One line for each feature. The browser takes only their types, and the server's tests hold them to its routes.

export { accountCalls } from './accounts/account-calls.ts';
export { billingCalls } from './billing/billing-calls.ts';
export { companyCalls } from './companies/company-calls.ts';
export { enquiryCalls } from './enquiries/enquiry-calls.ts';
export { platformCalls } from './http/platform-calls.ts';
export { meetingCalls } from './meetings/meeting-calls.ts';
export { officeCalls } from './office/office-calls.ts';
export { orderCalls } from './orders/order-calls.ts';
export { projectCalls } from './projects/project-calls.ts';
export { retainerCalls } from './retainers/retainer-calls.ts';
export { securityCalls } from './security/security-calls.ts';
export { supportCalls } from './support/support-calls.ts';
