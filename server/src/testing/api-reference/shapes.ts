/** The part of JSON Schema that the reference shows. */
export interface Schema {
  type?: string | string[];
  format?: string;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

/** A longer list, such as that of the countries, would bury the fields around it. */
const mostValues = 12;

/** Such as `{ id, note?, lines: [{ quantity }] }`. Objects deeper than `depth` are cut short. A plain value gives ''. */
export function shapeOf(schema: Schema, options: { depth: number; showsValues: boolean }): string {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return [...new Set(choices.map((choice) => shapeOf(choice, options)))].filter(Boolean).join(' | ');

  if (schema.items) return `[${shapeOf(schema.items, options) || '…'}]`;
  if (schema.format === 'binary') return 'file';
  // A single value tells the branches of a union apart, so it is always shown.
  if (schema.enum && schema.enum.length <= (options.showsValues ? mostValues : 1)) {
    return schema.enum.map((value) => (value === '' ? '""' : value)).join('|');
  }
  if (!schema.properties) return '';
  if (options.depth === 0) return '{…}';

  const fields = Object.entries(schema.properties).map(([name, field]) => {
    const label = schema.required?.includes(name) ? name : `${name}?`;
    const shape = shapeOf(field, { ...options, depth: options.depth - 1 });
    return shape ? `${label}: ${shape}` : label;
  });
  return `{ ${fields.join(', ')} }`;
}
