import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the build run from any sub-path.
  base: './',
  build: { outDir: '../../dist/web', emptyOutDir: true },
});
