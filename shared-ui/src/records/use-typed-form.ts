import { type DefaultValues, type FieldValues, type Path, type Resolver, useForm } from 'react-hook-form';
import type * as z from 'zod/mini';

/**
 * A form whose fields hold text, such as `2.500,00`, for a call that takes numbers. `read` turns one into the other, and
 * the contract's schema checks the result. So name each field as the call does, and its problem stands at it.
 */
export function useTypedForm<Typed extends FieldValues, Sent>(
  schema: z.ZodMiniType<Sent>,
  defaultValues: Typed & DefaultValues<Typed>,
  read: (typed: Typed) => unknown = (typed) => typed,
) {
  const resolver: Resolver<Typed, unknown, Sent> = (typed) => {
    const { success, data, error } = schema.safeParse(read(typed));
    if (success) return { values: data, errors: {} };

    // Backwards, so that a field's first problem prevails.
    const problems = error.issues.toReversed().map(({ path, message }) => [path[0], { type: 'schema', message }]);
    return { values: {}, errors: Object.fromEntries(problems) };
  };
  const form = useForm({ resolver, defaultValues });
  const { errors } = form.formState;

  return {
    form,
    field: (name: Path<Typed>) => ({ ...form.register(name), error: errors[name]?.message?.toString() }),
  };
}
