import path from 'node:path';
import { defineConfig } from 'vite';

const build = process.env.SEPIA_WEB_BUILD ?? path.join(import.meta.dirname, '../build/web');
const root = path.join(import.meta.dirname, 'site');

export default defineConfig({
  root,
  base: './',
  appType: 'mpa',
  logLevel: 'warn',
  publicDir: path.join(build, 'web/public'),
  resolve: { alias: { '@built': path.join(build, 'web') } },
  build: {
    outDir: path.join(build, 'site'),
    emptyOutDir: true,
    assetsDir: 'app',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'licences.md' },
    rolldownOptions: { input: [path.join(root, 'index.html'), path.join(root, 'embed.html')] },
  },
  preview: { host: '127.0.0.1', port: 8000 },
});
