// The board's art, for the panels.
import { html, type TemplateResult } from 'lit-html'
import type { MapSpec, TerrainSpec } from '../../../src/index.ts'
import type { Look } from '../art/emblems.ts'
import { ICONS, type IconName } from '../art/icons.ts'
import { paintTile, shapeOf } from '../art/paint-tile.ts'
import { paintToken } from '../art/paint-token.ts'

const addresses: Map<string, string> = new Map()

function picture(key: string, kind: string, paint: () => HTMLCanvasElement): TemplateResult {
  const address = addresses.get(key) ?? paint().toDataURL()
  addresses.set(key, address)
  return html`<img class=${kind} src=${address} alt="" draggable="false">`
}

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}></path></svg>`
}

export function token(look: Look): TemplateResult {
  return picture(`token ${Object.values(look).join()}`, 'token', () => paintToken(look))
}

export function tile(map: MapSpec, id: string, { heightLevel }: TerrainSpec): TemplateResult {
  const shape = shapeOf(map)
  return picture(`tile ${shape} ${heightLevel} ${id}`, 'tile', () => paintTile(shape, id, heightLevel, 0))
}
