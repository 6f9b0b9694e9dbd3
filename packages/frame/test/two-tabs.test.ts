import { expect, test, vi } from 'vitest';
import { memoryStorage, pluginShelf } from '../src/svelte/store.js';

test('work that another tab would write over is kept, and offered', () => {
  const [storage, notices] = [memoryStorage(), { report: vi.fn(), withdraw() {} }];
  const [left, right] = [0, 1].map(() => pluginShelf(storage, 'tool', notices));
  const work = 'a long piece of work. '.repeat(10);
  right.get('draft');
  left.set('draft', work);
  right.set('draft', 'other work');
  expect([left.get('draft'), left.get('draft:replaced')]).toEqual(['other work', work]);
  expect(notices.report).toHaveBeenCalledWith('storage.replaced', { name: 'tool-draft.txt', text: work });
});
