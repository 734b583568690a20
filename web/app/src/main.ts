import { createSSRApp } from 'vue'

import { platform } from '@platform'

import App from './App.vue'

export function createApp() {
  const app = createSSRApp(App)
  platform.install(app)
  return { app }
}
