import type { BotCheckAction } from '@brace/contract';
import { linkTo, takeQueuedMail } from '../queued-mail.ts';
import type { createTestSite } from '../test-site.ts';
import type { Visitor } from '../visitor.ts';

type Values = Record<string, unknown>;

/** What the routes of one feature need for a call that succeeds. A required field that is named nowhere gets a plain value. */
export interface ValidCalls {
  /** By the part of the path that comes before `{id}`. A client's route gets a record of the furnished client. */
  ids?: Values;
  /** By the field's name, for every route that requires it. */
  fields?: Values;
  /** By the route, such as `POST /orders`: what it needs beyond its required fields, or in their place. */
  routes?: Record<string, Values>;
  /** By the route, for one that takes a signature in place of a login. */
  signatures?: Record<string, Record<string, string>>;
  /** By the route, for one whose file is no PDF. */
  files?: Record<string, Buffer>;
  /** By the route's path. */
  botChecks?: Record<string, BotCheckAction>;
  /** Other names of the same records, which callers might try. */
  otherIds?: unknown[];
}

export interface Household {
  site: Awaited<ReturnType<typeof createTestSite>>;
  client: Visitor;
  founder: Visitor;
  /** The number of the client's website, on which work has started. */
  runningOrder: string;
}

/** Each feature's `testing/valid-calls.ts` exports one as `furnish`. It stores a record of each of the feature's kinds. */
export type Furnish = (household: Household) => Promise<ValidCalls>;

export const json = async (call: ReturnType<Visitor['get']>) => (await call).json();

export const newAddress = { email: 'new@example.com' };

/** Empties the outbox, and gives the token of its link to the page. */
export async function takeToken({ site }: Pick<Household, 'site'>, page: string): Promise<string | null> {
  const link = linkTo(page, await takeQueuedMail(site)) ?? '';
  return new URL(link, 'http://site').searchParams.get('token');
}
