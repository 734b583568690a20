// The tiles are drawn in GCJ-02, so the map's own coordinates are the API's, and nothing is converted.

import { circleMarker, control, type LatLngLiteral, layerGroup, map as createMap, tileLayer } from 'leaflet'
import 'leaflet/dist/leaflet.css'

import { t } from '@/core/language'
import type { MapEvents, PlaceMap } from '@/platform/platform'
import type { Schemas } from '@shared/routes'

const AMAP_TILES =
  'https://webrd01.is.autonavi.com/appmaptile?lang=zh_cn&size=1&scale=1&style=8&x={x}&y={y}&z={z}'

const CHINA: LatLngLiteral = { lat: 34, lng: 108 }
const ZOOM = { country: 3, street: 16, most: 18 }

function pointOf({ latitude, longitude }: Schemas['Position']): LatLngLiteral {
  return { lat: latitude, lng: longitude }
}

export function drawMap(elementId: string, tiles: string | undefined, events: MapEvents): PlaceMap {
  const map = createMap(elementId, {
    center: CHINA,
    zoom: ZOOM.country,
    minZoom: ZOOM.country,
    maxZoom: ZOOM.most,
    // Zooming must not move the pin, which stands in the middle.
    touchZoom: 'center',
    scrollWheelZoom: 'center',
    doubleClickZoom: false,
    // The pin would glide on after a tap on the button that takes its position.
    inertia: false,
    zoomControl: false,
  })
  map.attributionControl.setPrefix(false)
  control.zoom({ zoomInTitle: t('Zoom in', '放大'), zoomOutTitle: t('Zoom out', '缩小') }).addTo(map)
  control.scale({ imperial: false }).addTo(map)
  tileLayer(tiles || AMAP_TILES, { attribution: tiles ? '' : t('© Amap', '© 高德地图') })
    .on({ tileload: () => events.loaded(true), tileerror: () => events.loaded(false) })
    .addTo(map)
  const marks = layerGroup().addTo(map)

  function report({ lat, lng }: LatLngLiteral) {
    events.moved({ latitude: lat, longitude: lng, system: 'gcj02' })
  }

  function moveTo(point: LatLngLiteral, zoom = map.getZoom()) {
    map.setView(point, zoom, { animate: false })
    report(point)
  }

  map.on('click', ({ latlng }) => moveTo(latlng.wrap()))
  map.on('dragend keyup', () => report(map.getCenter().wrap()))

  return {
    centreOn: (position) => moveTo(pointOf(position), ZOOM.street),
    mark(landmarks) {
      marks.clearLayers()
      for (const { name, position } of landmarks) {
        // Leaflet would take a string for HTML.
        const label = Object.assign(document.createElement('span'), { textContent: name })
        circleMarker(pointOf(position), { radius: 5, interactive: false })
          .bindTooltip(label, { permanent: true, direction: 'bottom' })
          .addTo(marks)
      }
    },
    remove: () => map.remove(),
  }
}
