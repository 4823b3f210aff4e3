import type { SlotName, Slots } from '@brace/contract';
import { createContext, type ReactNode, use } from 'react';

/** The shell provides it to each page. */
export const SlotContext = createContext<(name: SlotName, props: object) => ReactNode>(() => null);

/** Shows what other remotes have for this place. The page's route must list it under `slots`. */
export function Slot<Name extends SlotName>({ name, ...props }: { name: Name } & Slots[Name]): ReactNode {
  return use(SlotContext)(name, props);
}
