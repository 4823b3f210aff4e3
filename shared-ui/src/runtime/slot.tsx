import type { SlotName, Slots } from '@brace/contract';
import { createContext, type ReactNode, use } from 'react';

/** The shell provides it to each page. */
export const SlotContext = createContext<(name: SlotName, props: object) => ReactNode>(() => null);

type SlotProps<Name extends SlotName> = Slots[Name] & {
  name: Name;
  /** Shown while no live remote fills it. */
  children?: ReactNode;
};

/** Shows what other remotes have for this place. The page's route must list it under `slots`. */
export function Slot<Name extends SlotName>({ name, ...props }: SlotProps<Name>): ReactNode {
  return use(SlotContext)(name, props);
}
