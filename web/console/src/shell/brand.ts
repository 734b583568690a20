import { watchEffect } from 'vue'

import { brand, loadPlatform } from '@/core/platform'

/** The link to the logo lasts 15 minutes. */
const RELOAD_MS = 10 * 60_000
const LONGEST_WAIT_MS = 1500

/** Element Plus's shades of the primary colour, by what is mixed into it. */
const SHADES = {
  '': 'white 0%',
  '-dark-2': 'black 20%',
  '-light-3': 'white 30%',
  '-light-5': 'white 50%',
  '-light-7': 'white 70%',
  '-light-8': 'white 80%',
  '-light-9': 'white 90%',
}

function paint() {
  const { logo, colour } = brand.value
  document.querySelector('link[rel=icon]')?.setAttribute('href', logo)
  for (const [shade, mixed] of Object.entries(SHADES)) {
    const value = colour ? `color-mix(in srgb, ${colour}, ${mixed})` : null
    document.documentElement.style.setProperty(`--el-color-primary${shade}`, value)
  }
}

/** Waits a little for the brand, so that the page does not open under another name. */
export function showBrand(): Promise<unknown> {
  watchEffect(paint)
  setInterval(loadPlatform, RELOAD_MS)
  return Promise.race([loadPlatform(), new Promise((resume) => setTimeout(resume, LONGEST_WAIT_MS))])
}
