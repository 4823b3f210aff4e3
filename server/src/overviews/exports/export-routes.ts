import { Readable } from 'node:stream';
import { csvFormat } from '@brace/contract';
import * as z from 'zod/mini';
import { signedIn } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { asAttachment, downloadOptions } from '../../platform/http/downloads.ts';
import { dateIn } from '../../platform/time/calendar-days.ts';
import { recordOverviewChange } from '../audit/overview-actions.ts';

const paging = { limit: true, before: true } as const;

export const exportRoutes: Routes = async (app, dependencies) => {
  const { settings, database, clock, features } = dependencies;
  const { timeZone } = settings.site;
  const write = writer(dependencies);

  for (const list of features.flatMap(({ exports = [] }) => exports)) {
    const { name } = list;
    const schema = {
      summary: `Download the ${name} as CSV`,
      querystring: z.extend(z.omit(list.query, paging), csvFormat.shape),
    };

    app.get(`/api/staff/exports/${name}.csv`, { ...downloadOptions, schema }, async (request, reply) => {
      const { separator = 'comma', language = request.user.language, ...filters } = request.query;
      await write(signedIn(request), (transaction, act) =>
        recordOverviewChange(transaction, { action: 'listExported', subjectId: name }, act),
      );

      const lines = list.write(database, filters, { language, site: settings.site, now: clock(), separator });
      return reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', asAttachment(`${name}-${dateIn(clock(), timeZone)}.csv`))
        .send(Readable.from(lines, { objectMode: false }));
    });
  }
};
