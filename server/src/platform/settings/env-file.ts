import { parseEnv } from 'node:util';
import { readTextFile } from './read-text-file.ts';

const assignment = /^(export\s+)?\w+\s*=\s*/;

/** Node's parser would keep such a quote as part of the value, and a password would silently be wrong. */
function isBadlyQuoted(line: string): boolean {
  const [first = '', ...rest] = line.replace(assignment, '');
  return /[“”„‘’]/.test(first) || (/["'`]/.test(first) && !rest.includes(first));
}

export async function readEnvFile(file: string): Promise<NodeJS.Dict<string>> {
  const lines = ((await readTextFile(file)) ?? '').split(/\r\n|\r|\n/).map((line) => line.trim());
  const variables: NodeJS.Dict<string> = {};

  // Line by line: after a line of spaces or a stray word, Node's parser silently loses the next variable.
  for (const [index, line] of lines.entries()) {
    if (line === '' || line.startsWith('#')) continue;
    if (!assignment.test(line)) throw new Error(`Please correct ${file}: line ${index + 1} is not NAME=value`);
    if (isBadlyQuoted(line)) {
      const [name] = line.split('=');
      throw new Error(
        `Please correct ${file}: ${name?.trim()} in line ${index + 1} needs a straight quote at both ends`,
      );
    }
    Object.assign(variables, parseEnv(line));
  }
  return variables;
}
