import type { ComponentType, ReactElement } from 'react';
import { Outlet } from 'react-router-dom';

let OfficeFrame: ComponentType | undefined;

/** Only founders download it, together with their first page of the office. */
export async function loadOfficeFrame(): Promise<void> {
  OfficeFrame = (await import(/* webpackChunkName: "office" */ './office-frame.tsx')).default;
}

/** If the frame has failed to load, the message about that stands alone. */
export function OfficeLayout(): ReactElement {
  return OfficeFrame ? <OfficeFrame /> : <Outlet />;
}
