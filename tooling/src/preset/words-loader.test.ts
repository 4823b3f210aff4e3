import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { remoteFiles } from '../new-remote/remote-files.ts';
import { packageDir } from '../workspace.ts';
import addComponentWords from './words-loader.js';

/** A copy of three packages' sources, and a new remote. */
function createWorkspace() {
  const root = mkdtempSync(path.join(tmpdir(), 'words-'));
  onTestFinished(() => rmSync(root, { recursive: true }));

  const read = (file) => readFileSync(path.join(root, file), 'utf8');
  function write(file, content) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), typeof content === 'string' ? content : JSON.stringify(content));
  }

  function wordsOf(name) {
    const file = `${name}/src/locales/en.json`;
    const loader = { resourcePath: path.join(root, file), addDependency() {}, addContextDependency() {} };
    return addComponentWords.call(loader, read(file));
  }

  for (const name of ['shared-ui', 'shell', 'mf-orders']) {
    cpSync(packageDir(`${name}/src`), path.join(root, name, 'src'), { recursive: true });
  }
  for (const [file, content] of Object.entries(remoteFiles('blog'))) write(`mf-blog/${file}`, content);
  return { read, write, wordsOf };
}

describe("a package's words", () => {
  it('change with the name of a tier only if it uses orders', () => {
    const { read, write, wordsOf } = createWorkspace();
    const before = [wordsOf('shell'), wordsOf('mf-blog')];

    const orderWords = 'shared-ui/src/orders/locales/en.json';
    write(orderWords, read(orderWords).replace('"Basic"', '"Starter"'));

    expect(JSON.parse(wordsOf('mf-orders')).ui.tiers.basic).toBe('Starter');
    expect([wordsOf('shell'), wordsOf('mf-blog')]).toEqual(before);
  });

  it("gain a subpath's with its first import, and no other's", () => {
    const { write, wordsOf } = createWorkspace();
    const componentKeys = () => Object.keys(JSON.parse(wordsOf('mf-blog')).ui);
    const rootKeys = componentKeys();

    write('mf-blog/src/start/booking.tsx', "export { SlotPicker } from '@brace/shared-ui/scheduling';");
    write('mf-blog/src/start/booking.test.ts', "import { choiceIn } from '@brace/shared-ui/orders';");

    expect(rootKeys).toContain('loading');
    expect(componentKeys()).toEqual([...rootKeys, 'calendar']);
  });
});
