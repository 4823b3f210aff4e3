import type { Routes } from '../../platform/feature.ts';
import { idParams } from '../../platform/http/common-schemas.ts';
import { sendUpload } from '../../platform/uploads/send-upload.ts';
import { requestIdsOf, supportMessages } from './support-queries.ts';

const schema = { summary: 'Download a file of a support thread, as its client or as staff', params: idParams };

export const attachmentRoutes: Routes = async (app, { database, files }) => {
  app.get(
    '/api/support-attachments/:id',
    { schema, config: { isDownload: true } },
    async ({ user, hasStaffRights, params }, reply) => {
      const visible = hasStaffRights ? undefined : requestIdsOf(database, user.companyId);
      return sendUpload(reply, files, await supportMessages.findFile(database, params.id, visible));
    },
  );
};
