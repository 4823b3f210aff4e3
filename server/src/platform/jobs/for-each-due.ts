import type { FastifyBaseLogger } from 'fastify';

/** One record that fails is logged with this message, and holds up none of the others. */
export async function forEachDue<Due extends { id: string }>(
  records: Due[],
  log: FastifyBaseLogger,
  failure: string,
  work: (record: Due) => Promise<unknown>,
): Promise<void> {
  for (const record of records) {
    await work(record).catch((error) => log.error({ err: error, record: record.id }, failure));
  }
}
