import { Readable } from 'node:stream';
import { csvSeparators, languageCodes } from '@brace/contract';
import * as z from 'zod/mini';
import { signedIn } from '../../identity/writes/callers.ts';
import { writer } from '../../identity/writes/write.ts';
import type { Routes } from '../../platform/feature.ts';
import { asAttachment } from '../../platform/http/downloads.ts';
import { dateIn } from '../../platform/time/calendar-days.ts';
import { recordOverviewChange } from '../audit/overview-actions.ts';

const paging = { limit: true, before: true } as const;
const format = {
  separator: z.optional(z.enum(csvSeparators, 'invalid')),
  language: z.optional(z.enum(languageCodes, 'invalid')),
};

// An answer to HEAD would read the whole list, and count as an export.
const options = { exposeHeadRoute: false, config: { isDownload: true } };

export const exportRoutes: Routes = async (app, dependencies) => {
  const { settings, database, clock, features } = dependencies;
  const { timeZone } = settings.site;
  const write = writer(dependencies);

  for (const list of features.flatMap(({ exports = [] }) => exports)) {
    const { name } = list;
    const schema = {
      summary: `Download the ${name} as CSV`,
      querystring: z.extend(z.omit(list.query, paging), format),
    };

    app.get(`/api/staff/exports/${name}.csv`, { ...options, schema }, async (request, reply) => {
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
