import { anchorOf } from '@parlour/tooling/links';
import { Markdown } from '@storybook/addon-docs/blocks';
import { createElement as h, useEffect, type ReactNode } from 'react';

const SETTLING_TIME = 2000;
const options = { slugify: (heading: string): string => anchorOf(heading).slice(1) };

/** A page of the manual, whose headings have the anchors that its links expect. */
export function ManualPage({ text }: { text: string }): ReactNode {
  // Storybook scrolls to an anchor before the blocks of code above it have their height.
  useEffect(() => {
    const heading = document.getElementById(decodeURIComponent(window.parent.location.hash.slice(1)));
    const follower = new ResizeObserver(() => heading?.scrollIntoView());
    follower.observe(document.body);
    const timer = setTimeout(() => follower.disconnect(), SETTLING_TIME);
    return () => (clearTimeout(timer), follower.disconnect());
  }, [text]);
  return h(Markdown, { options, children: text });
}
