// Taps and checks that the app's tests share.

import type { Locator, Page } from '@playwright/test'

import { expect, payAtCashier, type Stack } from './stack'

type Scope = Page | Locator

export function button(scope: Scope, name: string | RegExp): Locator {
  return scope.getByRole('button', { name, exact: true })
}

export function tap(scope: Scope, name: string | RegExp): Promise<void> {
  return button(scope, name).click()
}

export function question(page: Page): Locator {
  return page.getByRole('dialog', { name: 'Are you sure?' })
}

/** Taps a button that asks first, checks that the question has these terms, and says yes. */
export async function tapAndConfirm(page: Page, name: string, ...terms: string[]): Promise<void> {
  await tap(page, name)
  for (const text of terms) await expect(question(page)).toContainText(text)
  await tap(question(page), name)
}

/** Loads the app afresh at a screen, such as `order?orderId=…`. */
export async function show(page: Page, screen: string): Promise<void> {
  await page.goto(`${new URL(page.url()).origin}/app/?fresh#/pages/${screen}`)
}

/** Puts the phone on People's Square, and cuts it off from the map's tiles. Gives the tiles that were asked for. */
export async function standInShanghai(page: Page): Promise<string[]> {
  const tiles: string[] = []
  const { origin } = new URL(page.url())
  await page.context().grantPermissions(['geolocation'])
  await page.context().setGeolocation({ latitude: 31.2323, longitude: 121.4692 })
  await page.route(
    (url) => url.origin !== origin,
    (route) => {
      tiles.push(route.request().url())
      return route.abort()
    },
  )
  return tiles
}

/** uni-app puts a field's label on a wrapper of the real input. */
export async function fill(scope: Scope, label: string, text: string): Promise<void> {
  const input = scope.getByLabel(label, { exact: true }).locator('input, textarea')
  await input.fill(text)
  await input.blur()
}

export function fact(scope: Scope, label: string): Locator {
  return scope.getByRole('group', { name: label, exact: true })
}

export async function pay(page: Page): Promise<void> {
  await tap(page, /^Pay ¥/)
  await payAtCashier(page)
  await expect(fact(page, 'Paid')).toBeVisible()
}

/** Enters a phone number, and the code that it is sent. To sign in, it also ticks the box. */
export async function provePhone(stack: Stack, page: Page, phone: string): Promise<void> {
  await fill(page, 'Mobile number', phone)
  if (page.url().includes('/sign-in')) await page.getByRole('checkbox').check()
  await tap(page, 'Send a code')
  await expect(button(page, /^\d\d:\d\d$/)).toBeVisible()
  const { sms } = await stack.get('/dev/sent')
  await fill(page, 'SMS code', /"(\d{6})"/.exec(JSON.stringify(sms.at(-1)))![1]!)
}

export async function shownOrderId(page: Page): Promise<string> {
  await page.waitForURL(/pages\/order\?orderId=/)
  return /orderId=([\w-]+)/.exec(page.url())![1]!
}
