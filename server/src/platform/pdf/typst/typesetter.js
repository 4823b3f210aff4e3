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

// Only its parent's channel keeps it running, so it ends with that, however the parent has ended.
process.on('message', (job) => {
  try {
    process.send({ pdf: typeset(job) });
  } catch (error) {
    process.send({ failure: error.message });
  }
});
