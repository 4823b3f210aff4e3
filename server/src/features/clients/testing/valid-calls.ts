import { type Furnish, json, newAddress } from '../../../testing/every-route/furnishing.ts';

export const furnish: Furnish = async ({ founder }) => {
  const invitation = { firstName: 'Ida', lastName: 'Invited', email: 'ida@example.com', language: 'de' };
  const invited = await json(founder.post('/api/staff/clients', invitation));

  return { ids: { clients: invited.id }, routes: { 'POST /api/staff/clients': newAddress } };
};
