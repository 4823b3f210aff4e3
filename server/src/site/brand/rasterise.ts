import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

const fontSubsets = ['latin', 'latin-ext', 'cyrillic'];

let fonts: Promise<Buffer[]> | undefined;

function readInstalled(file: string): Promise<Buffer> {
  return readFile(createRequire(import.meta.url).resolve(file));
}

async function prepare(): Promise<Buffer[]> {
  await initWasm(readInstalled('@resvg/resvg-wasm/index_bg.wasm'));
  return Promise.all(
    fontSubsets.map((subset) => readInstalled(`@fontsource/manrope/files/manrope-${subset}-700-normal.woff2`)),
  );
}

/** Link previews and mail programs show no SVG. */
export async function toPng(svg: string, width: number): Promise<Buffer> {
  fonts ??= prepare();
  const font = { fontBuffers: await fonts };
  const renderer = new Resvg(svg, { font, fitTo: { mode: 'width', value: width } });
  const image = renderer.render();
  try {
    return Buffer.from(image.asPng());
  } finally {
    image.free();
    renderer.free();
  }
}
