// With the compiled form of flow's board, the page needs no Svelte. In a Svelte app, leave this out.
export default { base: './', resolve: { alias: { '@cards/flow/plugin': '@cards/flow/standalone' } } };
