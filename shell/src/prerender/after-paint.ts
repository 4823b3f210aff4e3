const templateId = 'after-paint';

/** A background tab and an older browser report no paint, and a photo may never arrive. */
const patienceMs = 500;

// With a photo at the top, the text's paint is not yet the largest, and the photo keeps the line to itself.
const releaseTags = `{
const held = document.getElementById('${templateId}');
const photo = document.querySelector('img[fetchpriority=high]');
const release = () => held.replaceWith(document.importNode(held.content, true));
setTimeout(release, ${patienceMs});
new PerformanceObserver((paints) => {
if (!photo || paints.getEntries().some(({ element }) => element === photo)) release();
}).observe({ type: 'largest-contentful-paint', buffered: true });
}`;

/** Keeps these tags from fetching anything until the page is on screen. It belongs at the end of the body. */
export function afterPaint(tags: string[]): string {
  return `<template id="${templateId}">${tags.join('')}</template><script>${releaseTags}</script>`;
}
