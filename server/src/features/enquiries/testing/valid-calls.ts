import { storeSampleUpload } from '../../../platform/uploads/sample-upload.ts';
import { type Furnish, json, newAddress } from '../../../testing/every-route/furnishing.ts';
import { addFiles } from '../enquiry-files.ts';

export const furnish: Furnish = async ({ site, founder }) => {
  await site.visitor().enquire({ email: 'eve@example.com' });
  const [enquiry] = await json(founder.get('/api/staff/enquiries'));
  const file = await storeSampleUpload(site.files, 'plan.txt', 'The plan');
  await founder.post(`/api/staff/enquiries/${enquiry.id}/replies`, { message: 'Here is our plan.' });
  const [reply] = (await json(founder.get(`/api/staff/enquiries/${enquiry.id}`))).replies;
  await addFiles(site.database, reply.id, [file]);

  return {
    ids: { enquiries: enquiry.id, 'enquiry-files': file.id },
    routes: { 'PATCH /api/staff/enquiries/{id}': { ...newAddress, status: 'closed' } },
    botChecks: { '/api/enquiries': 'enquiry' },
  };
};
