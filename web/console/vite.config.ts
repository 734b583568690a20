import { resolve } from 'node:path'

import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'

export default defineConfig({
  base: './',
  plugins: [vue()],
  resolve: {
    alias: { '@shared': resolve(import.meta.dirname, '../shared'), '@': resolve(import.meta.dirname, 'src') },
  },
  build: { outDir: '../dist/console', emptyOutDir: true, chunkSizeWarningLimit: 700 },
})
