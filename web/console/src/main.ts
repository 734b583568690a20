import 'element-plus/dist/index.css'
import './style.css'

import { createApp } from 'vue'

import App from './App.vue'
import { showBrand } from './shell/brand'
import { element } from './shell/element'
import { router } from './shell/router'

void showBrand().then(() => createApp(App).use(element).use(router).mount('#console'))
