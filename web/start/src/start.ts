import './style.css'

import { createApp } from 'vue'

import StartPage from './StartPage.vue'

createApp(StartPage).mount('#page')
