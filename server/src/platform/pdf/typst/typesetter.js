// The child process of render-pdf.ts. It is plain JavaScript, so that the same file runs from the source and the build.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';

const { resolve } = createRequire(import.meta.url);
const workspace = process.cwd();

const fontPaths = [
  'manrope/400Regular/Manrope_400Regular.ttf',
  'manrope/700Bold/Manrope_700Bold.ttf',
  'jetbrains-mono/400Regular/JetBrainsMono_400Regular.ttf',
].map((font) => join(resolve(`@expo-google-fonts/${font}`), '..'));
const compiler = NodeCompiler.create({ workspace, fontArgs: [{ fontPaths }] });

function typeset(source, data) {
  const compiled = compiler.compile({ mainFileContent: source, inputs: { data } });
  if (!compiled.result)
    throw new Error(
      compiled
        .takeError()
        .shortDiagnostics.map(({ message }) => message)
        .join('; '),
    );
  return compiler.pdf(compiled.result);
}

/** An ordinary PDF shows a box for a letter that no font has. PDF/A refuses it. */
function canPrint(letters) {
  const mainFileContent = '#set document(date: datetime.today())\n#text(font: "Manrope", sys.inputs.letters)';
  const { result } = compiler.compile({ mainFileContent, inputs: { letters: letters.join(' ') } });
  try {
    compiler.pdf(result, { pdfStandard: 'a-2b' });
    return true;
  } catch {
    return false;
  }
}

function unprintableIn(text, pattern) {
  const signs = [...new Set(text.match(pattern))];
  return canPrint(signs) ? [] : signs.filter((sign) => !canPrint([sign]));
}

function spelledOut(text) {
  const signs = /(?!\p{ASCII})[\p{Letter}\p{Symbol}\p{Punctuation}\p{Number}]/gu;
  const missing = new Set(unprintableIn(text, signs));
  const codeOf = (sign) => `[U+${sign.codePointAt(0).toString(16).toUpperCase()}]`;
  return text.replace(signs, (sign) => (missing.has(sign) ? codeOf(sign) : sign));
}

function answer({ source, data, spellsOutMissing }) {
  const text = JSON.stringify(data);
  if (spellsOutMissing) return { pdf: typeset(source, spelledOut(text)) };

  const [unprintable] = unprintableIn(text, /\p{Letter}/gu);
  return unprintable ? { unprintable } : { pdf: typeset(source, text) };
}

function finish(job) {
  try {
    process.send(answer(job));
  } catch (error) {
    process.send({ failure: error.message });
  }
  compiler.resetShadow();
}

// Only its parent's channel keeps it running, so it ends with that, however the parent has ended.
process.on('message', ({ file, ...job }) => {
  if (file) compiler.mapShadow(join(workspace, file[0]), file[1]);
  else finish(job);
});
