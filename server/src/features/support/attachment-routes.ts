import type { Routes } from '../../platform/feature.ts';
import { idParams } from '../../platform/http/common-schemas.ts';
import { sendUpload } from '../../platform/uploads/send-upload.ts';
import { attachments, attachmentsOfClient } from './support-queries.ts';

const schema = { summary: 'Download a file of a support thread, as its client or as staff', params: idParams };

export const attachmentRoutes: Routes = async (app, { database, files }) => {
  app.get(
    '/api/support-attachments/:id',
    { schema, config: { isDownload: true } },
    async ({ user, hasStaffRights, params }, reply) => {
      const visible = hasStaffRights ? attachments(database) : attachmentsOfClient(database, user.id);
      return sendUpload(reply, files, await visible.where('attachment.id', '=', params.id).executeTakeFirst());
    },
  );
};
