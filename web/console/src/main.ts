import 'element-plus/dist/index.css'
import './style.css'

import { createApp } from 'vue'

import App from './App.vue'
import { element } from './shell/element'
import { router } from './shell/router'

createApp(App).use(element).use(router).mount('#console')
