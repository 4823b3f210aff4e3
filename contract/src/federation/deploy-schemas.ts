import * as z from 'zod/mini';
import { orEmpty, shortText } from '../http/text-fields.ts';
import { packageFailure } from './failure-schemas.ts';
import { manifest } from './manifest.ts';
import { packageName, packageVersion } from './manifest-names.ts';

const packages = z.record(packageName, packageVersion);

/** An artifact on its way to a server. The contents are base64. */
export const artifactUpload = z.object({
  manifest,
  nodeBundle: z.string(),
  browserFiles: z.record(z.string(), z.string()),
  sourceMaps: z.optional(z.string()),
  /** Any of those that an earlier upload was told are missing. */
  contentFiles: z.optional(z.record(z.string(), z.string())),
});
export type ArtifactUpload = z.infer<typeof artifactUpload>;

export const uploadReceipt = z.object({
  success: z.literal(true),
  /** The content files that the server still lacks. Upload the artifact again with them, in as many parts as needed. */
  missingFiles: z.array(z.string()),
});
export type UploadReceipt = z.infer<typeof uploadReceipt>;

export const author = z.object({ actor: orEmpty(shortText(200)) });

export const newPreview = z.extend(author, {
  packages,
  commit: orEmpty(shortText(100)),
  /** False for one that only the browser check will open. */
  isListed: z.boolean(),
});
export type NewPreview = z.infer<typeof newPreview>;

const preview = z.extend(newPreview, {
  id: z.string(),
  /** What was live when it was made. */
  replaces: packages,
  actor: z.string(),
  commit: z.string(),
  expiresAt: z.iso.datetime(),
});
export type Preview = z.infer<typeof preview>;

/** Bytes as a browser gets them: of the entry, and of all files. `null` stands for a package that is not on the site. */
const downloadSize = z.nullable(z.object({ entry: z.int(), total: z.int() }));
const sizeChange = z.object({ from: downloadSize, to: downloadSize });
export type SizeChange = z.infer<typeof sizeChange>;

/** A page to open with the demo's records. */
const screen = z.object({
  path: z.string(),
  guard: z.string(),
  records: z.optional(z.object({ list: z.string(), query: z.optional(z.string()) })),
});
export type Screen = z.infer<typeof screen>;

export const createdPreview = z.extend(preview, {
  /** The secret link, on the server that made it. */
  path: z.string(),
  siteUrl: z.string(),
  /** Where the preview's files come from, besides the server. */
  assetOrigins: z.array(z.string()),
  /** The pages that its packages affect. */
  routes: z.array(z.object({ path: z.string(), guard: z.string() })),
  /** Those of them that show data, and the pages whose slots its packages fill. */
  screens: z.array(screen),
  /** The highest that any of the site's packages needs. */
  apiLevel: z.int(),
  /** What the founder should know, though it stops nothing. */
  notes: z.array(z.string()),
  sizes: z.record(packageName, sizeChange),
});
export type CreatedPreview = z.infer<typeof createdPreview>;

export const siteChange = z.object({
  sequence: z.int(),
  releaseId: z.string(),
  action: z.enum(['start', 'release', 'promote', 'rollback']),
  /** `null` stands for a package that is not on the site. */
  changes: z.record(packageName, z.object({ from: z.nullable(packageVersion), to: z.nullable(packageVersion) })),
  actor: z.string(),
  commit: z.string(),
  createdAt: z.iso.datetime(),
});
export type SiteChange = z.infer<typeof siteChange>;

export const releaseOverview = z.object({
  live: z.object({ id: z.string(), packages }),
  /** Newest first. */
  history: z.array(siteChange),
  previews: z.array(preview),
  /** The versions that browsers have reported errors of, the latest report first. */
  failures: z.array(packageFailure),
  /** The packages that the caller's tokens cover. Absent on the server's own machine, where all are. */
  permitted: z.optional(z.array(packageName)),
});
export type ReleaseOverview = z.infer<typeof releaseOverview>;
