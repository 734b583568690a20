// The console's controls, as a person uses them.

import type { Locator, Page } from '@playwright/test'

import { expect, type Stack } from './stack'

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
