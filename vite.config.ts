import { defineConfig } from 'vite'
import { classicScripts } from './scripts/build/classic-scripts.ts'

export default defineConfig({
  root: `${import.meta.dirname}/scenes/sandbox`,
  base: './',
  plugins: [classicScripts],
  // A browser has decoders of its own, so the page can do without the tables of the encodings.
  resolve: { alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-browser.js' } },
  build: {
    outDir: '../../dist/sandbox',
    emptyOutDir: true,
    // A page opened from the disk may not load a font.
    assetsInlineLimit: Number.POSITIVE_INFINITY,
    cssCodeSplit: false,
    chunkSizeWarningLimit: 3000,
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
  },
})
