import { Match } from '@parlour/core';
import { checkTwistRules, loadTwist, twistRules } from '@words/twist';
import { expect, test } from 'vitest';
import { fileOf, SLOW_RULES } from './slow-rules.js';

const twist = await loadTwist();

test.each(['standard', 'ten-words'])('the %s rules draw no warning', (variant) => {
  expect(checkTwistRules(twistRules(variant))).toEqual([]);
});

test.each(Object.entries(SLOW_RULES).filter(([, [, reason]]) => reason))(
  'a file of %s is stopped',
  (_, [rules, reason]) => {
    const match = new Match(twist, { seed: 'tea' });
    expect(() => {
      match.play(0, { kind: 'rules', text: fileOf(rules) });
      match.play(0, { kind: 'guess', word: 'abc' });
    }).toThrow(reason);
  },
);
