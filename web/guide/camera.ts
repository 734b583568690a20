// Saves screens as the docs' images.

import { resolve } from 'node:path'

import type { Page } from '@playwright/test'

import { expect } from '../e2e/stack'

const IMAGES = resolve(import.meta.dirname, '../../docs/images')
const WIDTH = 1100

export class Camera {
  /** `fileOf` gives an image's path under docs/images, without its ending. */
  constructor(private readonly fileOf: (name: string) => string) {}

  /** The page in a window of this height. */
  async save(page: Page, name: string, height: number): Promise<void> {
    await page.setViewportSize({ width: WIDTH, height })
    await settle(page)
    const path = resolve(IMAGES, `${this.fileOf(name)}.webp`)
    await page.screenshot({ path, type: 'webp', quality: 85, animations: 'disabled' })
  }

  /** A phone's screen, to be given to `saveInRow`. */
  async take(page: Page): Promise<Buffer> {
    await settle(page)
    return page.screenshot({ animations: 'disabled' })
  }

  /** Lays the screens side by side on a blank page, and saves that. */
  async saveInRow(blank: Page, name: string, screens: Buffer[], height: number): Promise<void> {
    const images = screens.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`)
    await blank.setContent(`
      <style>
        body { display: flex; align-items: center; justify-content: space-evenly; height: 100vh; margin: 0 }
        img { height: 96vh; border: 1px solid #ccc; border-radius: 12px }
      </style>
      ${images.join('')}`)
    await this.save(blank, name, height)
  }
}

async function settle(page: Page): Promise<void> {
  await page.mouse.move(0, 0)
  await expect(page.locator('[aria-busy=true], .el-message')).toHaveCount(0)
  // A chart draws itself on a canvas, and gives no sign of having finished.
  if (await page.locator('canvas').count()) await page.waitForTimeout(1500)
}
