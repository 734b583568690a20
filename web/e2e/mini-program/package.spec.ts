import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

import { expect, test } from '@playwright/test'

import { declaredInDocs, PRIVATE_APIS } from './stand-in/private-apis'
import { BUILT } from './stand-in/runtime'

const MEGABYTE = 1024 * 1024

const builtFiles = () =>
  readdirSync(BUILT, { recursive: true, encoding: 'utf8' }).filter((file) =>
    statSync(join(BUILT, file)).isFile(),
  )
const read = (file: string) => readFileSync(join(BUILT, file), 'utf8')

test("the package is within WeChat's size limits", () => {
  const { subPackages, subpackages } = JSON.parse(read('app.json'))
  const roots: string[] = (subPackages ?? subpackages ?? []).map(({ root }: { root: string }) =>
    join(root, '/'),
  )
  const bytes = new Map<string, number>()
  for (const file of builtFiles()) {
    const part = roots.find((root) => file.startsWith(root)) ?? 'main'
    bytes.set(part, (bytes.get(part) ?? 0) + statSync(join(BUILT, file)).size)
  }

  for (const [part, size] of bytes) expect(size, part).toBeLessThan(2 * MEGABYTE)
  expect([...bytes.values()].reduce((sum, size) => sum + size)).toBeLessThan(20 * MEGABYTE)
})

test('the docs list exactly the private APIs that the package has', () => {
  const code = builtFiles()
    .filter((file) => /\.(js|wxml)$/.test(file))
    .map(read)
    .join('\n')
  const used = PRIVATE_APIS.filter((name) => new RegExp(`[."']${name}\\b`).test(code))

  expect(declaredInDocs().sort()).toEqual(used.sort())
  // These tags are private too.
  expect(code).not.toMatch(/<(camera|live-pusher|voip-room)\b|type="nickname"/)
})
