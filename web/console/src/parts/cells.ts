// Small pieces for tables and fact lists. All take text, and none takes markup.

import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'
import { ElImage, ElTag } from 'element-plus'
import { h, type VNodeChild } from 'vue'
import { RouterLink } from 'vue-router'

import { can } from '@/core/access'
import { shortNumber } from '@/core/format'
import { say } from '@/core/language'
import { memberName, personName } from '@/core/names'
import { pathAt } from '@/core/place'

export const Drawn = ({ content }: { content: VNodeChild }) => content
Drawn.props = ['content']

export function tag(words: Words<string>[string]) {
  return h(ElTag, { type: words[2], disableTransitions: true, round: true }, () => say(words))
}

export function twoLines(main: VNodeChild, detail: VNodeChild) {
  return [h('div', [main]), detail ? h('small', [detail]) : null]
}

export function eachOnALine(lines: VNodeChild[]) {
  return lines.length > 0 && lines.map((line) => h('div', [line]))
}

export function linkTo(to: string, label: string) {
  return h(RouterLink, { to }, () => label)
}

export function orderLink(orderId: string, label = shortNumber(orderId)) {
  return linkTo(`/orders/${orderId}`, label)
}

export function customerLink(userId: string, name = personName(userId)) {
  return can('manage') ? linkTo(`/customers/${userId}`, name) : name
}

export function memberLink(userId: string, venue_id: string, name = memberName(userId, venue_id)) {
  return linkTo(pathAt(`/members/${userId}`, { venue_id }), name)
}

export function phoneLink(phone: string | null | undefined) {
  return phone && h('a', { href: `tel:${phone}` }, phone)
}

export function pictures(urls: string[]) {
  const picture = (src: string, initialIndex: number) =>
    h(ElImage, {
      src,
      class: 'thumbnail',
      fit: 'cover',
      previewSrcList: urls,
      initialIndex,
      previewTeleported: true,
    })
  return urls.length > 0 && h('div', { class: 'row' }, urls.map(picture))
}

export function saleTag(isOnSale: boolean | undefined) {
  return tag(isOnSale ? ['On sale', '在售', 'success'] : ['Off sale', '已停售', 'info'])
}

export function addressLines(address: Schemas['Address'] | null | undefined) {
  return (
    address && twoLines(`${address.district} ${address.line}`, [address.name, ' ', phoneLink(address.phone)])
  )
}
