import type { LiveRemote } from '@brace/contract';
import { Component, type ReactNode } from 'react';
import { reportFailure } from '../remotes/report-failure.ts';
import { FillingFailure } from './filling-states.tsx';
import { forgetFailedLoads } from './load-filling.ts';

interface BoundaryState {
  failure?: { error: unknown };
}

const mounted = new Set<FillingBoundary>();

/** A remote that is down takes all of its fillings with it, so one click tries every failed one again. */
function retryAll(): void {
  forgetFailedLoads();
  for (const boundary of mounted) if (boundary.state.failure) boundary.setState({ failure: undefined });
}

/** Keeps a filling's failure from the page, and blames its own remote. React has no hook for this. */
export class FillingBoundary extends Component<{ remote: LiveRemote; children: ReactNode }, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { failure: { error } };
  }

  override componentDidCatch(error: unknown): void {
    reportFailure(this.props.remote, error);
  }

  override componentDidMount(): void {
    mounted.add(this);
  }

  override componentWillUnmount(): void {
    mounted.delete(this);
  }

  override render(): ReactNode {
    const { failure } = this.state;
    return failure ? <FillingFailure error={failure.error} onRetry={retryAll} /> : this.props.children;
  }
}
