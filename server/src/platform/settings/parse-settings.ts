import type * as z from 'zod';

/** Fails with one line for each mistake, naming where it is and what is wrong. */
export function parseSettings<Schema extends z.ZodType>(
  schema: Schema,
  values: unknown,
  sourceOf: (key: string) => string,
): z.output<Schema> {
  const result = schema.safeParse(values);
  if (result.success) return result.data;

  const mistakes = new Map<string, string[]>();
  for (const issue of result.error.issues) {
    const source = sourceOf(String(issue.path[0]));
    mistakes.set(source, [...(mistakes.get(source) ?? []), ...describe(issue)]);
  }
  const reports = [...mistakes].map(([source, lines]) => [`Please correct ${source}:`, ...lines].join('\n  '));
  throw new Error(reports.join('\n'));
}

function describe(issue: z.core.$ZodIssue): string[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => `${[...issue.path, key].join('.')} is not a known setting`);
  }
  return [`${issue.path.join('.') || 'the file'} ${issue.message}`];
}
