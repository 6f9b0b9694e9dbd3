import { RuleBook } from '@cards/rules';
import { ZenEngine } from '@gorules/zen-engine';
import { rate, report, section } from '@parlour/tooling/bench';

/** Fifty zones by twenty bands of weight; the first row that fits wins. */
export async function table(): Promise<void> {
  const rows = Array.from({ length: 1000 }, (_, i) => ({
    zone: `Z${i % 50}`,
    from: 5 * Math.floor(i / 50),
    fee: i,
  }));
  const parcels = Array.from({ length: 64 }, (_, i) => ({
    zone: `Z${(i * 7) % 50}`,
    weight: (i * 37) % 100,
    fee: -1,
  }));
  const book = new RuleBook(
    [
      'if zone,if weight,then fee',
      ...rows.map(({ zone, from, fee }) => `${zone},${from}..${from + 4},${fee}`),
    ].join('\n'),
  );
  const column = (field: string): object => ({ id: field, name: field, field });
  const content = {
    hitPolicy: 'first',
    inputs: ['zone', 'weight'].map(column),
    outputs: [column('fee')],
    rules: rows.map(({ zone, from, fee }) => ({
      _id: `r${fee}`,
      zone: `"${zone}"`,
      weight: `[${from}..${from + 4}]`,
      fee: `${fee}`,
    })),
  };
  const engine = new ZenEngine();
  const decision = engine.createDecision({
    nodes: [
      { id: 'in', name: 'in', type: 'inputNode' },
      { id: 'table', name: 'table', type: 'decisionTableNode', content },
      { id: 'out', name: 'out', type: 'outputNode' },
    ],
    edges: [
      { id: 'a', sourceId: 'in', targetId: 'table' },
      { id: 'b', sourceId: 'table', targetId: 'out' },
    ],
  });
  for (const parcel of parcels) {
    book.run(parcel);
    if (parcel.fee !== (await decision.evaluate(parcel)).result.fee)
      throw new Error('The engines disagree on a parcel');
  }
  let [own, zen] = [0, 0];
  const briefly = { rounds: 2, milliseconds: 100 };
  for (let turn = 0; turn < 4; turn++) {
    own = Math.max(own, await rate(() => parcels.map((parcel) => book.run(parcel)).length, briefly));
    // All at once, so that it may use its threads.
    zen = Math.max(
      zen,
      await rate(
        async () => (await Promise.all(parcels.map((parcel) => decision.evaluate(parcel)))).length,
        briefly,
      ),
    );
  }
  engine.dispose();

  section('A decision table of 1,000 rows');
  report('@cards/rules', own, 'runs/s');
  report('@gorules/zen-engine', zen, 'runs/s');
  report('against @gorules/zen-engine', own / zen, 'times');
}
