// Apart from the schemas, so that the dashboard can name a finding without downloading zod.
export const findingLabel = (number: number) => `F-${number}`;
