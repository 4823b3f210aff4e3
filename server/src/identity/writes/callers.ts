import type { FastifyRequest } from 'fastify';
import type { AuditedChange } from '../../platform/audit/audit-trail.ts';
import { recordChange } from '../../platform/audit/audit-trail.ts';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { fullName } from '../../platform/records/account.ts';
import type { SiteConfig } from '../../platform/settings/site-config.ts';
import type { UploadForm } from '../../platform/uploads/upload-form.ts';
import { createWithUploads } from './create-with-uploads.ts';
import type { Caller, KeyedCaller, NamedCall, Write } from './write.ts';
import { writeAs, writeOnceAs } from './write.ts';

/** Who makes a change, for which site, and when. */
export interface StaffAct {
  /** Both are empty for a command on the server. */
  actorName: string;
  actorEmail: string;
  site: SiteConfig;
  appSecret: string;
  now: Date;
}

type Work<Answer> = (transaction: Database, act: StaffAct) => Promise<Answer>;

interface StaffCall extends KeyedCaller, Pick<FastifyRequest, 'method' | 'params' | 'body' | 'log'> {
  routeOptions: { url?: string };
}

/** Each runs a founder's work in one transaction, and then sends the mail that it has queued. */
export function staffWrites(dependencies: Dependencies) {
  const { settings, appSecret, clock } = dependencies;

  function asFounder<Answer>(work: Work<Answer>): Write<Answer> {
    return (transaction, founder) => {
      const actor = { actorName: fullName(founder), actorEmail: founder.email };
      return work(transaction, { ...actor, site: settings.site, appSecret, now: clock() });
    };
  }

  return {
    /** Once for each Idempotency-Key. The answer is stored, so keep a client's details out of it. */
    change<Answer>(request: StaffCall, work: Work<Answer>): Promise<Answer> {
      return writeOnceAs(dependencies, request, callOf(request, request.body), asFounder(work));
    },

    changeWithFiles<Answer>(request: StaffCall, { fields, uploads }: UploadForm<object>, work: Work<Answer>) {
      return createWithUploads(dependencies, request, { ...callOf(request, fields), uploads }, asFounder(work));
    },

    /** For a read that leaves an entry in the audit trail, each time. */
    audit(caller: Caller, change: AuditedChange): Promise<void> {
      return writeAs(
        dependencies,
        caller,
        asFounder((transaction, act) => recordChange(transaction, change, act)),
      );
    },
  };
}

function callOf({ method, params, routeOptions: { url = '' } }: StaffCall, fields: unknown): NamedCall {
  // A retry may come after the screen has read the version that the first request made.
  const body = Object.assign({ params }, fields, { version: undefined });
  return { name: method === 'POST' ? url : `${method} ${url}`, body };
}
