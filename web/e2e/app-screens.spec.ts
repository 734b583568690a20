import { readFileSync } from 'node:fs'

import type { Page } from '@playwright/test'

import { screensWithData } from './app-data'
import { tap } from './app-steps'
import { DESKTOP, expect, PHONE, test } from './stack'

/** A folder. If it is set, each screen is saved there at both widths. */
const pictures = process.env.SCREENSHOTS

const RAW_DATA = /\b[a-z]+_[a-z]+\b|undefined|null|NaN|\[object|\d{4}-\d\d-\d\dT|\b[0-9a-zA-Z]{20,}\b/

async function check(page: Page, screen: string) {
  await expect(page.getByRole('main'), screen).not.toBeEmpty()
  await expect(page.getByRole('progressbar'), screen).toHaveCount(0)
  await expect.soft(page.getByRole('alert'), screen).toHaveCount(0, { timeout: 100 })
  expect.soft(await page.getByRole('main').innerText(), screen).not.toMatch(RAW_DATA)
  expect
    .soft(await page.evaluate(() => document.body.scrollWidth - innerWidth), screen)
    .toBeLessThanOrEqual(0)
}

test('every screen opens with its data, fits a phone, and calls no other host', async ({ stack }) => {
  test.slow()
  const visits = await screensWithData(stack)
  const { pages } = JSON.parse(readFileSync(new URL('../app/src/pages.json', import.meta.url), 'utf8'))
  const covered = new Set(
    visits.flatMap(([, screens]) => screens.map((screen) => `pages/${screen.split('?')[0]}`)),
  )
  expect(covered).toEqual(new Set(pages.map(({ path }: { path: string }) => path)))

  let count = 0
  for (const [who, screens] of visits) {
    const page = await stack.open('app', who)
    page.on('request', (request) => expect.soft(request.url()).toContain(stack.url))
    // Vue catches an error in a template or a hook, and only logs it.
    page.on('console', (line) => expect.soft(line.text()).not.toMatch(/TypeError|ReferenceError/))
    for (const screen of screens) {
      await page.evaluate(
        (language) => localStorage.setItem('nightdesk.language', language),
        count++ % 2 ? 'zh' : 'en',
      )
      await page.goto(`${stack.url}/app/?fresh#/pages/${screen}`)
      await check(page, screen)
      if (!pictures) continue
      await page.waitForLoadState('networkidle')
      for (const viewport of [DESKTOP, PHONE]) {
        await page.setViewportSize(viewport)
        await page.screenshot({
          path: `${pictures}/${viewport.width}-${String(count).padStart(2, '0')}-${screen.split('?')[0]}.png`,
        })
      }
    }
    await page.close()
  }
})

test('a screen that cannot load says so, and loads on trying again', async ({ stack }) => {
  const page = await stack.open('app', null)
  await page.route('**/api/mall/shops*', (route) => route.abort())
  await tap(page, 'Mall')
  await expect(page.getByRole('alert')).toContainText('The server did not answer')
  await page.unrouteAll()
  await tap(page, 'Try again')
  await expect(page.getByRole('button', { name: 'Free shipping' })).toHaveCount(2)
})
