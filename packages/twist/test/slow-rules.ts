const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const rule = (name, condition, ...then) => ({ name: String(name), if: condition, then, repeat: true });
const LETTERS = '"a".repeat(900).ToCharArray()';
const SIGN = 'this._GuessText';

/** Rules for a guess that fit in the editor, and are built to be slow to check or to run. */
export const SLOW_RULES = {
  'shared members': [times(1100, (at) => rule(at, 'this._Points>=0', 'this._Points+=1')), /waking|too much/],
  'many writes': [
    [
      rule(
        'r',
        times(300, (at) => `this[${SIGN}+${at}]==1`)
          .join('||')
          .slice(0, 2290)
          .replace(/\|\|[^|]*$/, ''),
      ),
      ...times(800, (at) => rule(at, `this["a${at}"]==null`, `this[${SIGN}]=1`, `this["b${at}"]=1`)),
    ],
    /waking|too much/,
  ],
  'many errors': [times(50, (at) => rule(at, times(130, (n) => `this._Gues${n}`).join('+'))), /no member/],
  'many bounds': [
    times(14, (at) => rule(at, times(300, (n) => `this._Points!=${n + 1}`).join('&&'))),
    undefined,
  ],
  'long chains': [
    times(20, (at) => rule(at, `${SIGN}${'.at(0)'.repeat(300)}=="a"`, `this._Game${'["a"]'.repeat(400)}=1`)),
    undefined,
  ],
  'long gaps': [[rule('r', `${SIGN}${' '.repeat(90_000)}\n${'.at(0)'.repeat(300)}=="a"`)], undefined],
  'long strings': [
    [rule('r', 'this._Game.HasLetters("a".repeat(4000))||this._Points>=0', 'this._Points+=1')],
    /too much/,
  ],
  doubling: [[rule('r', 'this._Message!=null', 'this._Message+=this._Message+"a"')], /long/],
  'nested lambdas': [
    [rule('r', `${LETTERS}.Any(a=>${LETTERS}.Any(b=>${LETTERS}.Any(c=>a!=c)))`)],
    /too much/,
  ],
  sorting: [[rule('r', `${LETTERS}.Any(a=>${LETTERS}.OrderBy(b=>b).Count<0)`)], /too much/],
  dealing: [
    [rule('r', `${LETTERS}.Any(a=>${LETTERS}.Any(b=>DictUtil.FindGuessWord(8,Level.All)==b))`)],
    /too much|at most/,
  ],
  rounding: [[rule('r', `${LETTERS}.Any(a=>${LETTERS}.Any(b=>(1e308).ToString("N9")==b))`)], /too much/],
};

export const fileOf = (rules) =>
  JSON.stringify({
    sets: [
      { type: 'Guess', rules },
      { type: 'Game', rules: [] },
    ],
  });
