import type { Words } from '@parlour/core';

const TOAST_TIME = 3500;

/** What the frame is telling the player. */
export class Notices {
  /** A fault that stays until it is dismissed, perhaps with a file to be had. */
  problem = $state.raw<{ words: Words; file?: { name: string; text: string } }>();
  /** A passing remark, such as why a move was refused. */
  toast = $state('');
  /** The latest things said to a screen reader. Each is a new element, so that a repeat is heard. */
  spoken = $state.raw<readonly { id: number; text: string }[]>([]);
  #count = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #said: readonly { id: number; text: string }[] = [];

  readonly report = (words: Words, file?: { name: string; text: string }): void => {
    // Storage may fail while a board is being drawn, when state can't be changed.
    queueMicrotask(() => (this.problem = { words, file }));
  };

  readonly announce = (text: string): void => {
    this.#said = [...this.#said.slice(-3), { id: ++this.#count, text }];
    queueMicrotask(() => (this.spoken = this.#said));
  };

  withdraw(words: Words): void {
    queueMicrotask(() => this.problem?.words === words && (this.problem = undefined));
  }

  hush(): void {
    this.spoken = this.#said = [];
  }

  remark(message: string): void {
    this.toast = message;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.toast = ''), TOAST_TIME);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
