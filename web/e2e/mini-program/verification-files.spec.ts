import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

import { expect, test } from '@playwright/test'

const ROOT = join(import.meta.dirname, '../../..')

test("a deploy uploads WeChat's verification files, and a later one deletes nothing", () => {
  const copy = test.info().outputPath()
  for (const folder of ['scripts', 'bin', 'operator/proofs'])
    mkdirSync(join(copy, folder), { recursive: true })
  for (const file of ['scripts/deploy-web', 'scripts/environment.sh', 'samconfig.toml'])
    cpSync(join(ROOT, file), join(copy, file))
  // Each tool only notes how it was called.
  const log = join(copy, 'calls')
  for (const tool of ['bin/aws', 'bin/sam', 'scripts/configure-web'])
    writeFileSync(join(copy, tool), '#!/bin/sh\necho "$*" >>"$CALLS"\necho output\n', { mode: 0o755 })
  for (const name of ['MP_verify_abc.txt', 'Rule123.txt', 'notes.md'])
    writeFileSync(join(copy, 'operator/proofs', name), 'proof')

  function deploy(NIGHTDESK_WECHAT_FILES: string) {
    const env = { PATH: `${copy}/bin:${process.env.PATH}`, CALLS: log, NIGHTDESK_WECHAT_FILES }
    return spawnSync('../scripts/deploy-web', ['dev'], { cwd: join(copy, 'operator'), env, encoding: 'utf8' })
  }

  expect(deploy('misspelt').stderr).toContain('has no .txt file')
  expect(existsSync(log)).toBe(false)

  expect([deploy('proofs').status, deploy('').status]).toEqual([0, 0])
  const calls = readFileSync(log, 'utf8')
  expect([...calls.matchAll(/--key (\S+) .* text\/plain/g)].map(([, key]) => key)).toEqual([
    'MP_verify_abc.txt',
    'app/MP_verify_abc.txt',
    'Rule123.txt',
    'app/Rule123.txt',
  ])
  expect(calls).not.toMatch(/--delete|delete-object|s3 rm/)
})
