import { execFileSync } from 'node:child_process'

import { defineConfig } from '@playwright/test'

const executablePath =
  process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim()

export default defineConfig({
  testDir: 'e2e',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 1,
  reporter: 'list',
  use: {
    launchOptions: { executablePath, args: ['--disable-background-networking'] },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
})
