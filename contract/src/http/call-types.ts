import type * as z from 'zod/mini';
import type * as features from '../all-calls.ts';

type Feature = (typeof features)[keyof typeof features];
type NamesIn<Calls> = Calls extends unknown ? keyof Calls : never;

/** Such as `GET /orders/:id`. */
type CallName = NamesIn<Feature>;
type Description<Name extends CallName> = Extract<Feature, Record<Name, unknown>>[Name];

/** A body with files, which still tells what its text fields are. */
export type Multipart<Fields> = FormData & { fields: Fields };

/** A field that the server coerces would take anything, so it is sent as the type that it becomes. */
type Sent<Schema, Input = z.input<Schema>, Output = z.output<Schema>> = {
  [Field in keyof Input]: unknown extends Input[Field] ? Output[Field & keyof Output] : Input[Field];
};

type ParamNames<Path> = Path extends `${string}/:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<`/${Tail}`>
    : Rest
  : never;

type ParamsPart<Name> = [ParamNames<Name>] extends [never]
  ? { params?: never }
  : { params: Record<ParamNames<Name>, string> };

type QueryPart<Described> = Described extends { query: infer Schema }
  ? Partial<Sent<Schema>> extends Sent<Schema>
    ? { query?: Sent<Schema> }
    : { query: Sent<Schema> }
  : { query?: never };

type BodyPart<Described> = Described extends { body: infer Schema }
  ? { body: Sent<Schema> }
  : Described extends { form: infer Schema }
    ? { body: Multipart<Sent<Schema>> }
    : { body?: never };

type Input<Name extends CallName> = ParamsPart<Name> & QueryPart<Description<Name>> & BodyPart<Description<Name>>;
type Answer<Name extends CallName> = Description<Name> extends { answer: infer Schema } ? z.output<Schema> : never;

type FileName = { [Name in CallName]: [Answer<Name>] extends [never] ? Name : never }[CallName];
type PathOfGet<Name> = Name extends `GET ${infer Path}` ? Path : never;

/** What each GET takes and answers, by its path. */
export type Reads = {
  [Name in Exclude<CallName, FileName> as PathOfGet<Name>]: { input: Input<Name>; answer: Answer<Name> };
};

/** What each other call takes and answers, by its method and path. */
export type Writes = {
  [Name in Exclude<CallName, `GET ${string}`>]: { input: Input<Name>; answer: Answer<Name> };
};

/** What the address of each file takes, by its path. */
export type Downloads = { [Name in FileName as PathOfGet<Name>]: { input: Input<Name> } };
