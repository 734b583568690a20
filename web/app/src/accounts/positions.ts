import { distance } from '@/core/format'
import { say, t } from '@/core/language'
import type { Landmark } from '@/platform/platform'
import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'

type Position = Schemas['Position']

const METRES_PER_DEGREE = 111_195
const SAME_PLACE_METRES = 10

/** Clockwise. */
const DIRECTIONS: Phrase[] = [
  ['north', '北'],
  ['north-east', '东北'],
  ['east', '东'],
  ['south-east', '东南'],
  ['south', '南'],
  ['south-west', '西南'],
  ['west', '西'],
  ['north-west', '西北'],
]

/** Such as "1.2 km east of your phone", which still tells where a pin is when the map is blank. */
export function whereFrom({ name, position: from }: Landmark, to: Position): string {
  const north = to.latitude - from.latitude
  const east = (to.longitude - from.longitude) * Math.cos((from.latitude * Math.PI) / 180)
  const metres = Math.round(Math.hypot(north, east) * METRES_PER_DEGREE)
  if (metres < SAME_PLACE_METRES) return t(`At ${name}`, `就在${name}`)
  const eighths = Math.round(Math.atan2(east, north) / (Math.PI / 4))
  const direction = say(DIRECTIONS[(eighths + 8) % 8]!)
  return t(`${distance(metres)} ${direction} of ${name}`, `${name}向${direction} ${distance(metres)}`)
}

/** Two numbers as a map app gives them. In China the longitude is the larger, so either order will do. */
export function parsePosition(typed: string): Position | null {
  const pair = /^(\d+\.\d+)[,\s]+(\d+\.\d+)$/.exec(typed.normalize('NFKC').trim())
  if (!pair) return null
  const numbers = pair.slice(1).map(Number)
  const [latitude, longitude] = [Math.min(...numbers), Math.max(...numbers)]
  return latitude <= 90 && longitude <= 180 ? { latitude, longitude, system: 'gcj02' } : null
}
