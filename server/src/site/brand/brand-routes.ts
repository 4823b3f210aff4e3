import { brandImages, sharingImageSize } from '@brace/contract';
import type { FastifyInstance } from 'fastify';
import { type Brand, logoArtwork, sharingArtwork, squareArtwork } from './artwork.ts';
import { toPng } from './rasterise.ts';

const images = [
  { paths: [brandImages.icon, '/favicon.ico'], artwork: squareArtwork, width: 192 },
  { paths: [brandImages.logo], artwork: logoArtwork, width: 512 },
  { paths: [brandImages.sharing], artwork: sharingArtwork, width: sharingImageSize.width },
];

// Mail programs and link previews show these from other origins.
export const imageHeaders = { 'cache-control': 'public, max-age=3600', 'cross-origin-resource-policy': 'cross-origin' };

/** The images that follow from the agency's name and logo. Each is drawn when it is first asked for. */
export async function brandRoutes(app: FastifyInstance, { brand }: { brand: Brand }): Promise<void> {
  for (const { paths, artwork, width } of images) {
    let png: Promise<Buffer> | undefined;
    for (const path of paths) {
      app.get(path, async (_request, reply) => {
        png ??= toPng(artwork(brand), width);
        return reply
          .headers(imageHeaders)
          .type('image/png')
          .send(await png);
      });
    }
  }

  const { logo } = brand;
  if (!logo) return;
  app.get(logo.url, (_request, reply) =>
    reply
      .header('cache-control', 'public, max-age=31536000, immutable')
      // An SVG needs its own styles, and must not run scripts when it is opened directly.
      .header('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox")
      .type(logo.contentType)
      .send(logo.content),
  );
}
