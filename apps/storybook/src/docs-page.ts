import { Controls, Description, Primary, Stories, Title, useOf } from '@storybook/addon-docs/blocks';
import { createElement as h, Fragment, type ReactNode } from 'react';

/** A component's page: its first story with the controls, then the others. A guide is just its steps. */
export function DocsPage(): ReactNode {
  const { preparedMeta } = useOf('meta', ['meta']);
  const body = preparedMeta.parameters.isGuide
    ? [h(Stories, { title: 'Steps' })]
    : [
        h(Description, { of: 'story' }),
        h(Primary),
        h(Controls),
        h(Stories, { includePrimary: false, title: 'More examples' }),
      ];
  return h(Fragment, null, h(Title), h(Description, { of: 'meta' }), ...body);
}
