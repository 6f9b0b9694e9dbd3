import { anchorOf } from '@parlour/tooling/links';
import { Markdown } from '@storybook/addon-docs/blocks';
import { createElement as h, type ReactNode } from 'react';

const options = { slugify: (heading: string): string => anchorOf(heading).slice(1) };

/** A page of the manual, whose headings have the anchors that its links expect. */
export const ManualPage = ({ text }: { text: string }): ReactNode => h(Markdown, { options, children: text });
