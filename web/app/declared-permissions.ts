// WeChat reviews each private API that a mini-program declares, so one declares only what its businesses use.

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

import type { Plugin } from 'vite'

const PRIVATE_APIS: Record<string, string[]> = {
  visits: [],
  classes: [],
  services: ['getLocation', 'chooseLocation'],
  mall: ['chooseLocation'],
  partners: [],
  nearby: ['getLocation'],
}

/** All of them, if the setting is blank. */
export function readBusinesses(setting = ''): string[] {
  const known = Object.keys(PRIVATE_APIS)
  const names = setting.split(/[\s,]+/).filter(Boolean)
  const unknown = names.find((name) => !known.includes(name))
  if (unknown) throw new Error(`NIGHTDESK_BUSINESSES has "${unknown}". It takes ${known.join(', ')}.`)
  return names.length > 0 ? names : known
}

export function declaredApis(businesses: string[]): string[] {
  return [...new Set(businesses.flatMap((name) => PRIVATE_APIS[name]!))]
}

export function declaredPermissions(businesses: string[]): Plugin {
  const apis = declaredApis(businesses)
  const desc = apis.includes('getLocation') ? '用于查找附近的门店和服务，以及选择地址' : '用于选择收货地址'
  return {
    name: 'declared-permissions',
    writeBundle({ dir }) {
      if (apis.length === 0) return
      const file = join(dir!, 'app.json')
      const declared = { requiredPrivateInfos: apis, permission: { 'scope.userLocation': { desc } } }
      writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...declared }, null, 2))
    },
  }
}
