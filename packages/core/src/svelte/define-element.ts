import type { Component } from 'svelte';
import { mountable } from './mountable.js';

type Props = Record<string, unknown>;

export interface ElementSpec {
  /** Each is a property and an attribute, with how the attribute's text is read. */
  readonly properties: Readonly<Record<string, (text: string) => unknown>>;
  /** For the shadow root. */
  readonly css: string;
  /** The props that the page has not set. `sends` makes a callback that dispatches an event. */
  readonly defaults?: (sends: (type: string) => (detail: unknown) => void) => Props;
}

const attributeOf = (property: string): string =>
  property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Defines a custom element that shows a component. Where there is no DOM, it does nothing. */
export function defineElement(
  tag: string,
  component: unknown,
  { properties, css, defaults }: ElementSpec,
): void {
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;
  const names = Object.keys(properties);
  const part = mountable(component as Component<Props>);

  class Element extends HTMLElement {
    static observedAttributes = names.map(attributeOf);
    readonly #defaults = defaults?.(
      (type) => (detail) => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true })),
    );
    readonly #props: Props = { ...this.#defaults };
    #shown: ReturnType<typeof part.mount> | undefined;

    constructor() {
      super();
      this.attachShadow({ mode: 'open' }).innerHTML = `<style>${css}:host([hidden]){display:none}</style>`;
      for (const name of names) {
        // A page may have set it before the element was defined.
        this.#set(name, Reflect.get(this, name));
        const access = { get: () => this.#props[name], set: (value: unknown) => this.#set(name, value) };
        Object.defineProperty(this, name, { ...access, enumerable: true });
      }
    }

    attributeChangedCallback(attribute: string, _old: string | null, text: string | null): void {
      const name = names.find((property) => attributeOf(property) === attribute)!;
      this.#set(name, text === null ? undefined : properties[name]!(text));
    }

    connectedCallback(): void {
      this.#shown = part.mount(this.shadowRoot as unknown as HTMLElement, this.#props);
    }

    disconnectedCallback(): void {
      this.#shown?.destroy();
      this.#shown = undefined;
    }

    #set(name: string, value: unknown): void {
      this.#props[name] = value ?? this.#defaults?.[name];
      this.#shown?.update(this.#props);
    }
  }
  customElements.define(tag, Element);
}
