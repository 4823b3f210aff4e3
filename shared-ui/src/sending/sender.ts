import { ApiFailure } from '@brace/shared-ui/runtime';
import { announceChange } from '../data/after-change.ts';
import { errorCode, isUnanswered } from '../data/error-catalogue.ts';
import { type Call, makeCall, newRetryKey } from './call.ts';
import { discardDraft, readDraft, writeDraft } from './drafts.ts';

export interface SendOptions<Input, Answer> {
  send: (input: Input, call: Call) => Promise<Answer>;
  /** Called once the screens show the result. Like `onFailed`, only while the sender is on screen. */
  onSent?: (answer: Answer, input: Input) => unknown;
  onFailed?: (error: unknown, input: Input) => void;
  /** Success leads elsewhere, so it need not wait for this page's data. */
  leavesPage?: boolean;
}

interface SendState {
  isSending: boolean;
  /** From 0 to 1. */
  progress?: number;
  failure?: unknown;
  /** The failure is a retry's refusal, and the first try may have taken effect. */
  isRefusedRetry?: boolean;
}

const idle: SendState = { isSending: false };

/**
 * Makes one call at a time, and holds the retry key from the first try until its outcome is known. While it does,
 * the server repeats its answer to the same input and refuses another, so nothing is done twice.
 */
export class Sender<Input, Answer> {
  /** The options of the component that shows it now. A send goes on without one. */
  screen?: SendOptions<Input, Answer>;

  private state = idle;
  private attempt?: { key: string };
  private unseen?: { answer: Answer; input: Input };
  private readonly listeners = new Set<() => void>();

  /** With a draft's name, the retry key is part of that draft, and outlasts a reload. */
  constructor(private readonly draftName?: string) {}

  readonly read = () => this.state;

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get retryKey(): string | undefined {
    return (this.draftName ? readDraft(this.draftName, 'attempt') : this.attempt)?.key;
  }

  set retryKey(key: string | undefined) {
    this.attempt = key ? { key } : undefined;
    if (this.draftName) writeDraft(this.draftName, 'attempt', this.attempt);
  }

  async send(input: Input, { send, leavesPage }: SendOptions<Input, Answer>): Promise<void> {
    if (this.state.isSending) return;
    const isRetry = this.retryKey !== undefined;
    const key = this.retryKey ?? newRetryKey();
    this.retryKey = key;
    this.show({ isSending: true });

    let answer: Answer;
    try {
      const onProgress = (progress?: number) => this.state.isSending && this.show({ isSending: true, progress });
      answer = await makeCall(key, (call) => send(input, call), onProgress);
    } catch (error) {
      return this.fail(error, input, isRetry);
    }

    const refreshed = announceChange();
    if (!leavesPage) await refreshed;
    this.discard();
    if (!this.screen) this.unseen = { answer, input };
    await this.screen?.onSent?.(answer, input);
    this.show(idle);
  }

  /** Gives, once, the success of a send that ended while it was not on screen. */
  takeUnseen() {
    const { unseen } = this;
    this.unseen = undefined;
    return unseen;
  }

  /** Ends the attempt, and with it the draft. */
  discard(): void {
    this.retryKey = undefined;
    if (this.draftName) discardDraft(this.draftName);
  }

  forgetFailure(): void {
    if (this.state.failure !== undefined) this.show(idle);
  }

  private async fail(error: unknown, input: Input, isRetry: boolean): Promise<void> {
    // The form stays, with what was typed, but the founders must hear of the crash.
    if (!(error instanceof ApiFailure)) reportError(error);

    // An ordinary refusal of a retry does not say what became of the first try.
    const isSettled = errorCode(error) === 'idempotencyKeyReused' || (!isRetry && !isUnanswered(error));
    if (isSettled) this.retryKey = undefined;
    // The login page says so, and the draft waits.
    if (errorCode(error) === 'unauthorized') return this.show(idle);

    // A refusal often means that the screen is behind. After silence it stays, so that the same can be sent again.
    if (!isUnanswered(error)) await announceChange();
    this.screen?.onFailed?.(error, input);
    this.show({ isSending: false, failure: error, isRefusedRetry: !isSettled && !isUnanswered(error) });
  }

  private show(state: SendState): void {
    this.state = state;
    for (const listener of this.listeners) listener();
  }
}

const namedSenders = new Map<string, unknown>();

/** The same one each time, so that a form which is opened again finds its send still under way. */
export function senderOf<Input, Answer>(draftName: string): Sender<Input, Answer> {
  if (!namedSenders.has(draftName)) namedSenders.set(draftName, new Sender(draftName));
  return namedSenders.get(draftName) as Sender<Input, Answer>;
}
