import { type Furnish, json, newAddress } from '../../../testing/every-route/furnishing.ts';

export const furnish: Furnish = async ({ site, founder }) => {
  await site.visitor().enquire({ email: 'eve@example.com' });
  const [enquiry] = await json(founder.get('/api/staff/enquiries'));

  return {
    ids: { enquiries: enquiry.id },
    routes: { 'PATCH /api/staff/enquiries/{id}': { ...newAddress, status: 'closed' } },
    botChecks: { '/api/enquiries': 'enquiry' },
  };
};
