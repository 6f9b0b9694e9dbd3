// Which members an expression reads, and a statement writes.
import { queries } from './queries.js';
import { childrenOf, type Expression, type Node } from './syntax.js';

/** The names that lead from `this` to a member. Null stands for an index that is known only in a run. */
export type Path = readonly (string | null)[];

/** Where a value lives: at a path, or in a new list of values that do. A `quiet` one is no read until a lambda opens it. */
type Place = { readonly path: Path; readonly quiet?: boolean } | { readonly items: Place };

// Past these bounds a rule is woken more often than it need be, and never less.
const [MAX_NAMES, MAX_PLACES, MAX_PATHS] = [16, 8, 64];
const ANYTHING: Path = /* @__PURE__ */ Array(MAX_NAMES).fill(null);
const READS_ITEMS =
  /^(Contains(Key)?|includes|[iI]ndexOf|First(OrDefault)?|Last|Sum|Average|Min|Max|at|join|has|get)$/;
const GIVES_ITEM = /^(First(OrDefault)?|Last|at|get)$/;
const GIVES_LIST = /^(ToList|ToArray|slice|concat|Take|Skip|Distinct)$/;

const nameOf = ({ key }: Node<'member'>): string | null =>
  key.kind === 'literal' ? String(key.value) : null;

export function pathOf(node: Expression): Path | undefined {
  const path = [];
  for (; node.kind === 'member'; node = node.target) path.push(nameOf(node));
  return node.kind === 'this' ? path.reverse() : undefined;
}

export const shortened = (path: Path): Path => (path.length > MAX_NAMES ? path.slice(0, MAX_NAMES) : path);

function inside(place: Place, name: string | null): Place {
  if ('items' in place) return place.items;
  return place.path.length < MAX_NAMES ? { ...place, path: [...place.path, name] } : place;
}
const listOf = (items: Place): Place => ({ items });
const marked = (place: Place, quiet: boolean): Place =>
  'items' in place ? place : { path: place.path, quiet };

/** The reads of a named condition are copied to each user, so there must be few. */
export function fewPaths(paths: readonly Path[]): readonly Path[] {
  const unique = [...new Map(paths.map((path) => [JSON.stringify(path), path])).values()];
  return unique.length > MAX_PATHS ? [ANYTHING] : unique;
}

export function readsOf(root: Expression, conditions?: ReadonlyMap<string, readonly Path[]>): Path[] {
  const paths: Path[] = [];
  const locals: (readonly Place[])[] = [];
  let used: Set<string> | undefined;

  function note(places: readonly Place[]): readonly Place[] {
    for (const place of places)
      if ('path' in place && !place.quiet && place.path.length > 0) paths.push(place.path);
    return places;
  }

  function either(a: Expression, b: Expression): Place[] {
    const places = [...note(placesOf(a)), ...note(placesOf(b))];
    return places.length > MAX_PLACES
      ? [{ path: ANYTHING, quiet: true }]
      : places.map((place) => marked(place, true));
  }

  function call({ callee, args }: Node<'call'>): readonly Place[] {
    const [lambda] = args;
    const targets = callee.kind === 'member' ? placesOf(callee.target) : [];
    const name = callee.kind === 'member' ? nameOf(callee) : null;
    const items = targets.map((place) => inside(place, null));
    if (lambda?.kind === 'lambda') {
      const opened = note((locals[lambda.slot] = items.map((place) => marked(place, false))));
      const results = note(placesOf(lambda.body));
      const { gives } = queries().get(name!)!;
      if (gives === 'value') return [];
      if (gives === 'flattened')
        return note(results.map((place) => marked(inside(place, null), false))).map(listOf);
      return gives === 'item' ? opened : (gives === 'items' ? opened : results).map(listOf);
    }
    const isOwn = callee.kind === 'member' && callee.target.kind === 'this';
    note(!isOwn && READS_ITEMS.test(name ?? '') ? items : targets.map((place) => inside(place, name)));
    if (callee.kind === 'member') note(placesOf(callee.key));
    const given = args.flatMap((arg) => note(placesOf(arg)));
    const found = targets.map((place) =>
      'items' in place ? place.items : marked(inside(place, null), true),
    );
    if (name === 'concat') found.push(...given.map((place) => marked(inside(place, null), true)));
    if (found.length > MAX_PLACES) return [{ path: ANYTHING, quiet: true }];
    return GIVES_ITEM.test(name ?? '') ? found : GIVES_LIST.test(name ?? '') ? found.map(listOf) : [];
  }

  function placesOf(node: Expression): readonly Place[] {
    switch (node.kind) {
      case 'literal':
        return [];
      case 'this':
        return [{ path: [] }];
      case 'local':
        return locals[node.slot]!;
      case 'name':
        if (conditions?.has(node.name) && !(used ??= new Set()).has(node.name)) {
          used.add(node.name);
          paths.push(...conditions.get(node.name)!);
        }
        return [];
      case 'member':
        note(placesOf(node.key));
        return placesOf(node.target).map((place) => inside(place, nameOf(node)));
      case 'call':
        return call(node);
      case 'choice':
        note(placesOf(node.test));
        return either(node.yes, node.no);
      default:
        if (node.kind === 'binary' && node.operator === '??') return either(node.left, node.right);
        for (const child of childrenOf(node)) note(placesOf(child));
        return [];
    }
  }

  note(placesOf(root));
  return paths;
}
