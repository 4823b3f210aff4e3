import { assetPath } from '@brace/contract';
import { getSiteSettings } from '@brace/shared-ui/runtime';
import { type Photo as PhotoData, type PhotoFile, packageName, phoneWidth } from './article-data.ts';

interface PhotoProps {
  photo: PhotoData;
  /** How wide it is shown on a screen that has room. On a phone it fills the width. */
  shownWidth: number;
  isAboveFold?: boolean;
  className?: string;
}

const addressOf = (file: string) => assetPath(packageName, getSiteSettings().assetUrl) + file;
const srcSetOf = (files?: PhotoFile[]) => files?.map(([file, width]) => `${addressOf(file)} ${width}w`).join(', ');

export function Photo({ photo: { file, avif, webp, ...image }, shownWidth, isAboveFold, className }: PhotoProps) {
  const sizes = avif && `(max-width: 640px) calc(100vw - 32px), ${shownWidth}px`;
  const forPhones = srcSetOf(avif?.filter(([, width]) => width <= phoneWidth));

  return (
    <picture>
      {/* A phone with three pixels to the point would take the largest, which nobody could tell from this one. */}
      {avif && (
        <source type="image/avif" media="(max-width: 500px), (max-height: 500px)" srcSet={forPhones} sizes={sizes} />
      )}
      {avif && <source type="image/avif" srcSet={srcSetOf(avif)} sizes={sizes} />}
      <img
        {...image}
        alt={image.alt}
        className={className}
        // Before `src`, or a browser would start fetching as that is set.
        loading={isAboveFold ? 'eager' : 'lazy'}
        fetchPriority={isAboveFold ? 'high' : undefined}
        sizes={sizes}
        srcSet={srcSetOf(webp)}
        src={addressOf(file)}
      />
    </picture>
  );
}
