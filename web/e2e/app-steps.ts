// Taps and checks that the app's tests share.

import type { Locator, Page } from '@playwright/test'

import { expect, payAtCashier } from './stack'

type Scope = Page | Locator

export function button(scope: Scope, name: string | RegExp): Locator {
  return scope.getByRole('button', { name, exact: true })
}

export function tap(scope: Scope, name: string | RegExp): Promise<void> {
  return button(scope, name).click()
}

/** Taps a button that asks first, and says yes. */
export async function tapAndConfirm(page: Page, name: string): Promise<void> {
  await tap(page, name)
  await tap(page.getByRole('dialog', { name: 'Are you sure?' }), name)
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

export async function shownOrderId(page: Page): Promise<string> {
  await page.waitForURL(/pages\/order\?orderId=/)
  return /orderId=([\w-]+)/.exec(page.url())![1]!
}
