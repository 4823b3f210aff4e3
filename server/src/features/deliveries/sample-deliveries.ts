import type { Database } from '../../platform/database/open-database.ts';
import type { Demo } from '../../platform/feature.ts';
import { storeSampleUpload } from '../../platform/uploads/sample-upload.ts';
import { sampleProject } from '../orders/index.ts';
import { objectTo } from './answer-delivery.ts';
import { deliver } from './deliver.ts';

const link = 'https://staging.example.com';
const notes = 'How to edit a page:\n1. Log in to the editor.\n2. Choose the page, change it, and publish.\n';

/** One that the client has asked to change, and the final one, which waits for them. */
export async function storeSampleDeliveries(transaction: Database, { client, files, hoursAgo }: Demo): Promise<void> {
  const { id: orderId } = await sampleProject(transaction);

  const draft = { title: 'All pages, for a first look', text: 'The texts are in, and the forms work.', link };
  const { id } = await deliver(transaction, orderId, { ...draft, isFinal: false, attachments: [] }, hoursAgo(168));
  const wish = 'The prices are hard to read on a phone. Could they go into a list?';
  await objectTo(transaction, id, wish, { ...hoursAgo(140), actor: client });

  const site = { title: 'The finished site', text: 'All twelve pages are online, with your last changes.', link };
  const attachments = [await storeSampleUpload(files, 'hand-over.txt', notes)];
  await deliver(transaction, orderId, { ...site, isFinal: true, attachments }, hoursAgo(48));
}
