// The child process of render-pdf.ts. It is plain JavaScript, so that the same file runs from the source and the build.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';

const { resolve } = createRequire(import.meta.url);
const workspace = process.cwd();

const fontPaths = ['400Regular', '700Bold'].map((weight) =>
  join(resolve(`@expo-google-fonts/manrope/${weight}/Manrope_${weight}.ttf`), '..'),
);
const compiler = NodeCompiler.create({ workspace, fontArgs: [{ fontPaths }] });

function typeset({ source, data, files }) {
  compiler.resetShadow();
  for (const [name, content] of Object.entries(files)) compiler.mapShadow(join(workspace, name), content);

  const compiled = compiler.compile({ mainFileContent: source, inputs: { data: JSON.stringify(data) } });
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

function answer(job) {
  const letters = [...new Set(JSON.stringify(job.data).match(/\p{Letter}/gu))];
  if (canPrint(letters)) return { pdf: typeset(job) };
  return { unprintable: letters.find((letter) => !canPrint([letter])) };
}

// Only its parent's channel keeps it running, so it ends with that, however the parent has ended.
process.on('message', (job) => {
  try {
    process.send(answer(job));
  } catch (error) {
    process.send({ failure: error.message });
  }
});
