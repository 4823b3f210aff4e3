import { isMap, isScalar, LineCounter, parseDocument } from 'yaml';
import { readDay } from './dates.ts';
import { Mistake, type Place } from './mistake.ts';

const keys = ['title', 'description', 'date', 'updated', 'author', 'image', 'imageAlt', 'draft'] as const;
type Key = (typeof keys)[number];

const longest: Partial<Record<Key, number>> = { title: 200, description: 500, author: 200, imageAlt: 500 };

interface Field extends Place {
  text: string;
}

interface FrontMatter {
  title: string;
  description: string;
  date?: string;
  updated?: string;
  author?: string;
  image?: Field;
  imageAlt: string;
  isDraft: boolean;
}

const isFence = (line: string) => /^---+\s*$/.test(line);
const indentedKey = new RegExp(`\\n\\s+(${keys.join('|')}):`, 'i');
const quoteAdvice =
  'Put a text that holds ": " or " #", or that starts with a sign, in quotes, such as title: "Report: part #1".';

/** `firstLine` is the number in the file of the YAML's own first line. */
function readFields(yaml: string, source: string, firstLine: number): Map<Key, Field> {
  const lineCounter = new LineCounter();
  // Every value stays the text that was typed, so a title may be `2027` or `No`.
  const { contents, errors } = parseDocument(yaml, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const placeOf = (offset = 0) => ({ source, line: firstLine - 1 + lineCounter.linePos(offset).line });

  const [error] = errors;
  if (error?.code === 'DUPLICATE_KEY') throw new Mistake(placeOf(error.pos[0]), 'This key is there twice.');
  if (error)
    throw new Mistake(placeOf(error.pos[0]), `The front matter cannot be read. ${error.message}. ${quoteAdvice}`);
  if (!isMap(contents)) throw new Mistake(placeOf(), 'The front matter needs lines such as "title: A post".');

  const fields = new Map<Key, Field>();
  for (const { key: name, value } of contents.items) {
    const place = placeOf(name.range[0]);
    const key = keys.find((known) => known.toLowerCase() === String(name).toLowerCase());
    if (!key) throw new Mistake(place, `"${name}" is not a known key. Choose from ${keys.join(', ')}.`);
    if (fields.has(key)) throw new Mistake(place, 'This key is there twice.');
    // YAML would drop a first word that starts with `&` or `!`.
    if (!isScalar(value) || value.anchor || value.tag)
      throw new Mistake(place, `${key} must be a text. ${quoteAdvice}`);

    const text = String(value.value).replace(/\s+/g, ' ').trim().normalize();
    const limit = longest[key];
    // YAML would silently take the rest of the line for a comment.
    if (limit && value.type === 'PLAIN' && value.comment)
      throw new Mistake(place, `${key} ends at its "#". ${quoteAdvice}`);
    if (limit && text.length > limit) throw new Mistake(place, `${key} may have at most ${limit} characters.`);
    if (value.type === 'PLAIN' && indentedKey.test(yaml.slice(value.range[0], value.range[1])))
      throw new Mistake(place, `The key after ${key} must start its line, and have a space after its colon.`);
    // An empty `draft` is not read as "no".
    if (text || key === 'draft') fields.set(key, { ...place, text });
  }
  return fields;
}

function dayIn(field: Field | undefined): string | undefined {
  if (!field) return undefined;
  const reading = readDay(field.text);
  if ('problem' in reading) throw new Mistake(field, `The date "${field.text}" ${reading.problem}`);
  return reading.day;
}

function isDraftIn(field: Field | undefined): boolean {
  if (!field || /^(false|no)$/i.test(field.text)) return false;
  if (/^(true|yes)$/i.test(field.text)) return true;
  throw new Mistake(field, `draft must be true or false, and is "${field.text}".`);
}

/** Gives the front matter, and the text with blank lines in its place, so that its lines keep their numbers. */
export function splitFrontMatter(text: string, source: string, { needsDate }: { needsDate: boolean }) {
  const lines = text.split('\n');
  const opening = lines.findIndex((line) => line.trim() !== '');
  const start = { source, line: Math.max(opening, 0) + 1 };
  if (!isFence(lines[opening] ?? ''))
    throw new Mistake(
      start,
      'The file must start with front matter: a line "---", then title, description and date, and "---" again.',
    );
  const closing = lines.findIndex((line, index) => index > opening && isFence(line));
  if (closing === -1) throw new Mistake(start, 'The front matter needs a line "---" at its end.');

  // Text that is pasted from a web page has no-break spaces, which YAML does not take for spaces.
  const fields = readFields(
    lines
      .slice(opening + 1, closing)
      .join('\n')
      .replaceAll('\u00a0', ' '),
    source,
    opening + 2,
  );
  function required(key: Key): Field {
    const field = fields.get(key);
    if (!field) throw new Mistake(start, `The front matter needs a ${key}.`);
    return field;
  }

  const frontMatter: FrontMatter = {
    title: required('title').text,
    description: required('description').text,
    date: dayIn(needsDate ? required('date') : fields.get('date')),
    updated: dayIn(fields.get('updated')),
    author: fields.get('author')?.text,
    image: fields.get('image'),
    imageAlt: fields.get('imageAlt')?.text ?? '',
    isDraft: isDraftIn(fields.get('draft')),
  };
  const { date, updated } = frontMatter;
  if (date && updated && updated < date) throw new Mistake(required('updated'), `updated is before the date, ${date}.`);

  return { frontMatter, markdown: '\n'.repeat(closing + 1) + lines.slice(closing + 1).join('\n') };
}
