export function formatOrderNumber(number: number): string {
  return `ORD-${number}`;
}

export function parseOrderNumber(text: string): number | undefined {
  // Nine digits always fit PostgreSQL's integer, which fails on a larger value instead of finding nothing.
  const [, digits] = /^ORD-([1-9]\d{0,8})$/i.exec(text) ?? [];
  return digits ? Number(digits) : undefined;
}
