import './style.css'

import { createApp } from 'vue'

import CashierPage from './CashierPage.vue'

createApp(CashierPage).mount('#page')
