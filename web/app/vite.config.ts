import { readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'

import uni from '@dcloudio/vite-plugin-uni'
import { defineConfig, loadEnv, type Plugin } from 'vite'

const isMiniProgram = process.env.UNI_PLATFORM === 'mp-weixin'

/** uni-app fetches a picture from its maker's CDN at each launch, and has no setting against that. */
const withoutCdn: Plugin = {
  name: 'without-cdn',
  enforce: 'pre',
  transform(code, id) {
    if (id.endsWith('uni.mp.esm.js')) return code.replace('preloadAsset();', '')
    // Without this rule, nothing uses the picture.
    if (id.endsWith('framework/shadow.css')) return ''
  },
}

/** The manifest cannot read the environment. */
function withAppId(appid: string): Plugin {
  return {
    name: 'with-app-id',
    writeBundle({ dir = '' }) {
      const file = resolve(dir, 'project.config.json')
      writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), appid }, null, 2))
    },
  }
}

export default defineConfig(({ mode }) => {
  const appId = loadEnv(mode, __dirname).VITE_MINI_PROGRAM_ID
  return {
    plugins: [withoutCdn, uni(), isMiniProgram && appId ? withAppId(appId) : null],
    build: { emptyOutDir: true },
    resolve: {
      alias: {
        '@shared': resolve(__dirname, '../shared'),
        '@platform': resolve(__dirname, 'src/platform', isMiniProgram ? 'mini-program.ts' : 'h5.ts'),
      },
    },
  }
})
