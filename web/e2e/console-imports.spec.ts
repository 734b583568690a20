// Saying which column is which.

import { button, choose, dialog, openAs, OWNER, row } from './console-ui'
import { expect, test } from './stack'

test('an owner names the columns of another system, and is told what is left out', async ({ stack }) => {
  const page = await openAs(stack, 'owner', OWNER, '/imports')
  await button(page, 'Import members').click()
  const buffer = Buffer.from('会员,联系方式,剩余次数,到期日,押金\n张伟,13800138000,8,2030-06-30,120\n')
  await dialog(page)
    .locator('input[type=file]')
    .setInputFiles({ name: 'old.csv', mimeType: 'text/csv', buffer })
  await expect(button(dialog(page), 'Remove')).toBeEnabled()
  await button(dialog(page), 'Preview').click()
  await expect(dialog(page)).toContainText('The file has no column `phone`')

  await choose(page, 'Column for phone', '联系方式 (13800138000)')
  await expect(dialog(page)).toContainText('The column `会员` has data')
  await expect(page.getByRole('listbox')).toHaveCount(0)
  await choose(page, 'Column for name', '会员 (张伟)')
  await expect(row(dialog(page), '13800138000')).toContainText('张伟')
  await expect(dialog(page)).not.toContainText('The column `会员`')
  await expect(dialog(page)).toContainText('The column `押金` has data, such as `120`, and is left out.')
  await button(page, 'Import these (1)').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
})
