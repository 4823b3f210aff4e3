import { useTranslation } from '@brace/shared-ui/runtime';
import { replaceEqualDeep } from '@tanstack/react-query';
import clsx from 'clsx';
import { type CSSProperties, memo, type ReactNode, useCallback, useDeferredValue, useState } from 'react';
import styles from './long-list.module.css';

const rowsInPart = 50;
const rowsOnScreen = 12;
// Up to here it is cheap to lay out every row.
const manyRows = 200;

interface LongListProps<Item> {
  as: 'ol' | 'ul';
  label?: string;
  /** Sets `--row-height`, which is what a row usually needs. */
  className?: string;
  items: Item[];
  keyOf: (item: Item) => string;
  /** Runs again for an item only when that or the language has changed, so it must show nothing else that changes. */
  draw: (item: Item) => ReactNode;
}

interface KeptProps {
  content: unknown;
  words: unknown;
  draw: () => ReactNode;
}

// Deeply, since an item that has moved down a list that was loaded anew is a new object.
const showsTheSame = (before: KeptProps, now: KeptProps) =>
  before.words === now.words && replaceEqualDeep(before.content, now.content) === before.content;

const Kept = memo(({ draw }: KeptProps) => draw(), showsTheSame);

/** The first part grows with the rows that are added at the top, since a row that changed parts would lose the focus. */
function partsOf<Item>(items: Item[], addedAtTop: number): Item[][] {
  const firstSize = rowsInPart + (addedAtTop % rowsInPart);
  const parts = [items.slice(0, firstSize)];
  for (let start = firstSize; start < items.length; start += rowsInPart) {
    parts.push(items.slice(start, start + rowsInPart));
  }
  return parts.filter((part) => part.length > 0);
}

const heightsByTopRow = new Map<string, number[]>();

/** The heights that a long list's parts last had. With them, Back finds its place among parts that are not drawn. */
function usePartHeights(topKey: string | undefined) {
  const [heights] = useState(() => (topKey && heightsByTopRow.get(topKey)) || []);
  const measure = useCallback(
    (list: HTMLElement | null) => {
      if (!list || !topKey) return;
      const heightOf = (part: Element) => part.getBoundingClientRect().height;
      const observer = new ResizeObserver(() => heightsByTopRow.set(topKey, [...list.children].map(heightOf)));
      observer.observe(list);
      return () => observer.disconnect();
    },
    [topKey],
  );
  return { heights, measure };
}

/**
 * A list that may grow to thousands of rows. It comes in parts, so that the browser can skip those out of sight, which
 * are still found by a search, read aloud and printed. Another language reaches the rows in the background. For that,
 * hand them their words: a component that calls `useTranslation` itself is drawn again at once.
 */
export function LongList<Item>({ as: List, label, className, items, keyOf, draw }: LongListProps<Item>) {
  const words = useDeferredValue(useTranslation().t);
  const isLong = items.length > manyRows;
  // A list that is long from the start, as on the way back to it, shows its first rows ahead of the others.
  const isWhole = useDeferredValue(true, !isLong);
  const topKey = items[0] && keyOf(items[0]);
  const { heights, measure } = usePartHeights(isLong ? topKey : undefined);
  const [firstKey] = useState(topKey);
  const addedAtTop = Math.max(
    0,
    items.findIndex((item) => keyOf(item) === firstKey),
  );

  const rowOf = (item: Item) => <Kept key={keyOf(item)} content={item} words={words} draw={() => draw(item)} />;

  function drawPart(rows: Item[], position: number) {
    const part = isWhole ? rows : rows.slice(0, position === 0 ? rowsOnScreen : 0);
    const style = { '--part-height': heights[position] && `${heights[position]}px` } as CSSProperties;
    return (
      <List key={position} style={style} className={styles.part} aria-label={label}>
        <Kept content={part} words={words} draw={() => part.map(rowOf)} />
      </List>
    );
  }

  return (
    <div ref={measure} className={clsx(className, isLong && styles.long, !isWhole && styles.partial)}>
      {partsOf(items, addedAtTop).map(drawPart)}
    </div>
  );
}
