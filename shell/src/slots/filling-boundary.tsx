import type { LiveRemote } from '@brace/contract';
import { Component, type ReactNode } from 'react';
import { reportFailure } from '../remotes/report-failure.ts';
import { FillingFailure } from './filling-states.tsx';
import { forgetFailedLoads } from './load-filling.ts';

interface BoundaryState {
  failure?: { error: unknown };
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

  private readonly retry = () => {
    forgetFailedLoads();
    this.setState({ failure: undefined });
  };

  override render(): ReactNode {
    const { failure } = this.state;
    return failure ? <FillingFailure error={failure.error} onRetry={this.retry} /> : this.props.children;
  }
}
