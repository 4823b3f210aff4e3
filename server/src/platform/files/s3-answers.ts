const namedEntities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The content of each such element. It suits S3's answers, where none has attributes or holds its own kind. */
export function elementsOf(xml: string, name: string): string[] {
  return [...xml.matchAll(new RegExp(`<${name}>(.*?)</${name}>`, 'gs'))].map(([, content = '']) => content);
}

/** The text of the first such element, or the empty text. */
export function textOf(xml: string, name: string): string {
  const [content = ''] = elementsOf(xml, name);
  return content.replace(/&(#x?)?(\w+);/g, (entity, numberMark: string | undefined, value: string) =>
    numberMark
      ? String.fromCodePoint(Number.parseInt(value, numberMark === '#x' ? 16 : 10))
      : (namedEntities[value] ?? entity),
  );
}
