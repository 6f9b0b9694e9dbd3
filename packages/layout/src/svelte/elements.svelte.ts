import { Card } from '@cards/deck/svelte';
import { mount, unmount, type Component, type ComponentProps } from 'svelte';
import type { TableMove } from './table-move.js';
import Table from './Table.svelte';

type Props = Record<string, unknown>;

const CARD_PROPERTIES = ['card', 'faceDown', 'back', 'pictures', 'backPicture'] as const;
// prettier-ignore
const TABLE_PROPERTIES = [
  'layout', 'piles', 'viewer', 'players', 'texts', 'moves', 'oneTap', 'dimUnplayable', 'selected', 'highlighted',
  'hint', 'dealFrom', 'liftable', 'pictures', 'backPicture',
] as const;
const FLAGS = ['faceDown', 'oneTap', 'dimUnplayable'];

/** `<playing-card>`. Each property is also an attribute, as in `face-down`. */
export type PlayingCardElement = HTMLElement &
  Pick<ComponentProps<typeof Card>, (typeof CARD_PROPERTIES)[number]>;

/** `<card-table>`. It sends `move`, `attempt` and `touch` events, with what `Table` reports as their `detail`. */
export type CardTableElement = HTMLElement &
  Pick<ComponentProps<typeof Table<TableMove>>, (typeof TABLE_PROPERTIES)[number]>;

const attributeOf = (property: string): string =>
  property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Holds a value without wrapping it in a proxy, so that an event gives back the very move that was set. */
class Slot {
  value = $state.raw<unknown>();
}

function define(
  tag: string,
  component: unknown,
  properties: readonly string[],
  style: string,
  fixed: (host: HTMLElement) => Props,
): void {
  class Host extends HTMLElement {
    static observedAttributes = properties.map(attributeOf);
    readonly #props: Props = fixed(this);
    #mounted: object | undefined;

    constructor() {
      super();
      this.attachShadow({ mode: 'open' }).innerHTML =
        `<style>:host{${style}}:host([hidden]){display:none}</style>`;
      for (const name of properties) {
        const slot = new Slot();
        // A page may have set it before the element was defined.
        slot.value = Reflect.get(this, name) ?? this.#props[name];
        const access = {
          get: () => slot.value,
          set: (value: unknown) => (slot.value = value),
          enumerable: true,
        };
        for (const holder of [this, this.#props]) Object.defineProperty(holder, name, access);
      }
    }

    attributeChangedCallback(attribute: string, _old: string | null, text: string | null): void {
      const name = properties.find((property) => attributeOf(property) === attribute)!;
      if (FLAGS.includes(name)) this.#props[name] = text !== null;
      else this.#props[name] = name === 'viewer' && text !== 'spectator' ? Number(text) : (text ?? undefined);
    }

    connectedCallback(): void {
      this.#mounted = mount(component as Component<Props>, { target: this.shadowRoot!, props: this.#props });
    }

    disconnectedCallback(): void {
      if (this.#mounted) void unmount(this.#mounted);
    }
  }
  if (!customElements.get(tag)) customElements.define(tag, Host);
}

/** Defines `<playing-card>` and `<card-table>`, for a page that has no Svelte and no build step. */
export function defineElements(): void {
  define('playing-card', Card, CARD_PROPERTIES, 'display:inline-block;width:100px', () => ({}));
  define('card-table', Table, TABLE_PROPERTIES, 'display:block;height:480px', (host) => {
    const sends = (type: string) => (detail: unknown) =>
      host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
    return {
      layout: { numberOfCardsHorizontal: 1, numberOfCardsVertical: 1 },
      piles: {},
      onmove: sends('move'),
      onattempt: sends('attempt'),
      ontouch: sends('touch'),
    };
  });
}
