const main = (body: string): string => `class Main\n\tdef ()\n${body.replace(/^/gm, '\t\t')}\n`;

const lines = (count: number, line: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => line(i)).join('\n');

/** Programs that would never end, each with the words of the error that ends it. */
export const RUNAWAYS: [name: string, source: string, error: RegExp][] = [
  ['an endless loop', main('n=0\ntrue=>\n\tn++'), /steps/],
  [
    'endless recursion',
    'class Main\n\tdef f(n)\n\t\treturn f(n+1)+1\n\tdef ()\n\t\tf(0)',
    /nested more than 10,000/,
  ],
  ['an array that grows for ever', main('a=[]\ntrue=>\n\ta.add(1)'), /bytes/],
  ['a string that grows for ever', main('s=""\ntrue=>\n\ts+="x"'), /characters/],
  ['10,000 nested brackets', main(`x=${'('.repeat(10_000)}1${')'.repeat(10_000)}`), /nested more than 100/],
  [
    '10,000 nested square brackets',
    main(`x=${'['.repeat(10_000)}${']'.repeat(10_000)}`),
    /nested more than 100/,
  ],
  ['10,000 signs', main(`x=${'!'.repeat(10_000)}true`), /nested more than 100/],
  ['a sum of 10,000 terms', main(`x=${'1+'.repeat(10_000)}1`), /operations long/],
  ['a chain of 10,000 calls', main(`x=[1]${'.copy()'.repeat(10_000)}`), /operations long/],
  ['1,000 nested blocks', main(lines(1000, (i) => `${'\t'.repeat(i)}if true`)), /nested more than 100/],
  ['a doubling array', main('a=[1]\ntrue=>\n\ta.addRange(a)'), /bytes/],
  ['a doubling string', main('s="x"\ntrue=>\n\ts+=s'), /characters/],
  ['a string that is read as it grows', main('s="x"\ntrue=>\n\ts+=s[0]'), /steps/],
  ['a growing list of objects', main('a=[]\ntrue=>\n\ta.add(create {X=1})'), /bytes/],
  ['a growing chain of closures', main('f=|()=>1\ntrue=>\n\tg=f\n\tf=|()=>g()'), /bytes/],
  [
    'a field that creates its own class',
    'class Main\n\tNext=create Main()\n\tdef ()\n\t\tprint(1)',
    /nested/,
  ],
  ['endless searching', main('a=[0]\ntrue=>\n\tif !a.contains(-1)\n\t\ta.add(1)'), /steps/],
  ['endless printing', main('true=>\n\tprint([1,2,3])'), /steps/],
  ['endless shuffling', main('g=create CardGame(52,0)\ntrue=>\n\tg.deck.shuffle()'), /steps/],
  ['endless new decks', main('true=>\n\tcreate CardGame(1040,0)'), /steps/],
  [
    'endless rolling',
    main('r=create Randomizer(1)\ng=create CardGame(0,0)\ntrue=>\n\tg.roll(1,r.nextBetween(1,6))'),
    /steps/,
  ],
  ['endless naming', main('c=create Card(1,CardType.Club)\ntrue=>\n\tc.getFullName()'), /steps/],
  [
    'endless poker',
    main(
      'g=create CardGame(52,2)\ng.dealCards(7,CardState.FaceUp)\ntrue=>\n\tPokerRules.evaluatePoker(g.users[0].cards)',
    ),
    /steps/,
  ],
  ['endless joining of floats', main('x=0.1\ntrue=>\n\tx+=0.1\n\ts=""+x'), /steps/],
  ['a file of 3 MB', '#'.repeat(3_000_000), /more than 2,000,000 characters/],
  ['20,000 unknown names', main(lines(20_000, (i) => `a${i}=b${i}`)), /19900 more/],
  [
    'two types that double 60 times',
    main(
      `a0=1\nb0="s"\n${lines(60, (i) => `a${i + 1}=create {X=a${i},Y=a${i}}\nb${i + 1}=create {X=b${i},Y=b${i}}`)}\na60=b60`,
    ),
    /'a60' holds/,
  ],
];
