import type { Writes } from '@brace/contract';
import { request } from '@brace/shared-ui/runtime';
import { callUrl, type UrlParts } from '../data/call-url.ts';
import type { Call } from './call.ts';

type AnyInput = UrlParts & { body?: unknown };
type Takers = { [Name in keyof Writes]: (input: Writes[Name]['input']) => void };

/** Where the name may be one of several, the input has to suit them all. */
type InputOf<Name extends keyof Writes> = Takers[Name] extends (input: infer Input extends AnyInput) => void
  ? Input
  : never;

/** A call that changes something. `call` comes from `useSubmit` or `useSend`. */
export function write<Name extends keyof Writes>(
  name: Name,
  input: InputOf<Name>,
  call: Call,
): Promise<Writes[Name]['answer']> {
  const [method, path = ''] = name.split(' ');
  return request({ method, url: callUrl(path, input), data: input.body, ...call });
}
