const TOAST_TIME = 3500;

/** What the frame is telling the player. */
export class Notices {
  /** A fault that stays until it is dismissed. */
  problem = $state('');
  /** A passing remark, such as why a move was refused. */
  toast = $state('');
  /** The latest things said to a screen reader. Each is a new element, so that a repeat is heard. */
  spoken = $state.raw<readonly { id: number; text: string }[]>([]);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #said: readonly { id: number; text: string }[] = [];

  readonly report = (message: string): void => {
    // Storage may fail while a board is being drawn, when state can't be changed.
    queueMicrotask(() => (this.problem = message));
  };

  readonly announce = (text: string): void => {
    this.#said = [...this.#said.slice(-3), { id: (this.#said.at(-1)?.id ?? 0) + 1, text }];
    queueMicrotask(() => (this.spoken = this.#said));
  };

  remark(message: string): void {
    this.toast = message;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.toast = ''), TOAST_TIME);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
