import { assetPath } from '@brace/contract';
import { Link, useTranslation } from '@brace/shared-ui/runtime';
import { createElement, type ReactNode } from 'react';
import { type BodyNode, packageName } from './article-data.ts';
import { Photo } from './photo.tsx';
import styles from './prose.module.css';

export const columnWidth = 720;

/** What is wider than the column scrolls by itself, so the keyboard has to reach it. */
function Scroller({ kind, children }: { kind: 'table' | 'pre'; children?: ReactNode }) {
  const { t } = useTranslation();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useSemanticElements: it scrolls, and is no form's part
    <div className={styles[kind]} role="group" aria-label={t(`articles.scrollers.${kind}`)} tabIndex={0}>
      {children}
    </div>
  );
}

/** The tree never changes its order, so a node's place is its key. */
function draw(node: BodyNode, place: number): ReactNode {
  if (typeof node === 'string') return node;
  if ('photo' in node) return <Photo key={place} {...node} shownWidth={columnWidth} />;
  if ('video' in node) {
    return (
      // biome-ignore lint/a11y/useMediaCaption: a clip's captions are part of its picture, or of the text around it
      <video
        key={place}
        src={assetPath(packageName) + node.video}
        aria-label={node.label}
        controls
        playsInline
        preload="metadata"
      />
    );
  }
  if ('to' in node) {
    return (
      <Link key={place} to={node.to} title={node.title}>
        {node.children.map(draw)}
      </Link>
    );
  }

  const element = createElement(node.tag, { ...node.props, key: place }, node.children?.map(draw));
  if (node.tag !== 'table' && node.tag !== 'pre') return element;
  return (
    <Scroller key={place} kind={node.tag}>
      {element}
    </Scroller>
  );
}

export function Prose({ body, language }: { body: BodyNode[]; language: string }) {
  return (
    <div className={styles.prose} lang={language}>
      {body.map(draw)}
    </div>
  );
}
