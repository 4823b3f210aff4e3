/** An error and the chain of its causes, for a person to read. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);

  // A refused connection to a name with several addresses has no message of its own.
  const message = error instanceof AggregateError ? error.errors.map(describeError).join('; ') : error.message;
  return error.cause ? `${message}: ${describeError(error.cause)}` : message;
}
