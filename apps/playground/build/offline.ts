import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Makes the site an app that can be installed, with every game stored for when there is no network. */
export const offline = (): Plugin[] =>
  VitePWA({
    injectRegister: 'script-defer',
    manifest: {
      name: 'Parlour',
      short_name: 'Parlour',
      description: 'Card, puzzle and word games',
      theme_color: '#1e6e48',
      background_color: '#f7f2e7',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
      ],
    },
    workbox: {
      globPatterns: ['*.*', 'assets/*'],
      clientsClaim: true,
      // The page itself comes from the network when there is one, so that a new release shows at once.
      directoryIndex: null,
      navigateFallback: null,
      runtimeCaching: [
        {
          urlPattern: ({ request, url }) =>
            request.mode === 'navigate' && url.pathname === new URL('.', location.href).pathname,
          handler: 'NetworkOnly',
          options: { precacheFallback: { fallbackURL: 'index.html' } },
        },
      ],
    },
  });
