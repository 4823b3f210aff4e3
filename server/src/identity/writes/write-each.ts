import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '../../platform/database/open-database.ts';
import type { Dependencies } from '../../platform/dependencies.ts';
import { forEachDue } from '../../platform/jobs/for-each-due.ts';
import type { Act } from '../../platform/records/act.ts';
import { anybody } from './callers.ts';
import { writer } from './write.ts';

/** For a job: one write for each record that is due, so that one which fails holds up none of the others. */
export async function writeEach<Due extends { id: string }>(
  dependencies: Dependencies,
  log: FastifyBaseLogger,
  records: Due[],
  work: (transaction: Database, record: Due, act: Act) => Promise<void>,
  caller = anybody,
): Promise<void> {
  const write = writer(dependencies);
  await forEachDue(records, log, 'a job cannot deal with a record', (record) =>
    write({ ...caller, log }, (transaction, act) => work(transaction, record, act)),
  );
}
