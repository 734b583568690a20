// The console's controls, as a person uses them.

import type { Locator, Page } from '@playwright/test'

import { expect, type Stack } from './stack'

export const ADMINISTRATOR = { role: 'platform_admin' }
export const OWNER = { role: 'merchant_owner', merchant_id: 'demo' }

export async function openAs(
  stack: Stack,
  name: string,
  grant: object,
  path = '',
  viewport?: { width: number; height: number },
) {
  return stack.open('console', await stack.login(name, { grant }), `#${path}`, viewport)
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true })

export const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true })

export const row = (within: Page | Locator, text: string) => within.getByRole('row').filter({ hasText: text })

export const toast = (page: Page, text: string) => page.locator('.el-message').filter({ hasText: text })

/** What a list of facts says of one of them. */
export const fact = (within: Page | Locator, name: string) =>
  within.locator(`dt:text-is(${JSON.stringify(name)}) + dd`)

export const goTo = (page: Page, path: string) => page.goto(page.url().replace(/#.*/, `#${path}`))

/** One of the acts behind a row's or a tile's "More" button. */
export async function fromMenu(within: Locator, act: string) {
  await button(within, 'More').click()
  await within.page().getByRole('menuitem', { name: act, exact: true }).last().click()
}

/** The one on top. */
export const dialog = (page: Page) => page.getByRole('dialog').last()

export async function choose(page: Page, label: string, option: string) {
  await page.locator('.el-select', { has: field(page, label) }).click()
  await page.getByRole('option', { name: option, exact: true }).click()
}

/** Fills in the open dialog and submits it. */
export async function submit(page: Page, action: string, values: Record<string, string> = {}) {
  for (const [label, value] of Object.entries(values)) await field(dialog(page), label).fill(value)
  const send = button(dialog(page), action)
  const form = await dialog(page).locator('form').elementHandle()
  await send.click()
  await expect.poll(() => form?.isVisible()).toBe(false)
}
