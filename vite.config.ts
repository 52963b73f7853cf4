import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { buildWasmBoyCore } from './scripts/wasmboy-core.ts';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the build run from any sub-path.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // Minifying strips the notices of the bundled libraries.
    license: { fileName: 'licenses.md' },
    rolldownOptions: { input: ['src/web/index.html', 'src/web/lab/index.html'] },
  },
  plugins: [
    { name: 'wasmboy-core', buildStart: buildWasmBoyCore },
    VitePWA({
      // The manifest is in public/, and offline.ts registers the worker.
      manifest: false,
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,json,webmanifest,svg,png,otf,wasm,gbc}'],
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        runtimeCaching: [
          {
            // A web server adds a folder's slash, on which the lab's relative addresses depend.
            urlPattern: ({ request, url }) =>
              request.mode === 'navigate' &&
              url.pathname === new URL('lab', location.href).pathname,
            handler: async ({ url }) => Response.redirect(`${url.pathname}/${url.search}`),
          },
        ],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
