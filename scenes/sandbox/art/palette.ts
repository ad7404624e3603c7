// The board's colours. The page's own are in styles/base.css.
import type { TeamName } from '../../../src/index.ts'

export const INK = '#141821'
export const FOG = '#1b2338'
export const PAPER = '#fffaf0'
export const BRASS = '#f2c14e'
export const HARM = '#ff6b57'
export const HEALTH = '#63dd8c'
export const MAGIC = '#a566f2'
export const FONT = '"Inter Variable", system-ui, sans-serif'

export const TEAM_COLOURS: Readonly<Record<TeamName, string>> = { player: '#2a6fdb', ally: '#0e8f7a', enemy: '#cf3b2e' }

export const TEAMS: readonly TeamName[] = ['player', 'ally', 'enemy']

export interface Ground {
  readonly fill: string
  readonly mark: string
}

const GROUNDS: ReadonlyMap<string, Ground> = new Map([
  ['plains', { fill: '#c3cf9b', mark: '#a2b377' }],
  ['forest', { fill: '#8db57c', mark: '#3f7350' }],
  ['mountain', { fill: '#b3a898', mark: '#6f6459' }],
  ['fortress', { fill: '#c9c5bd', mark: '#6a6d78' }],
  ['swamp', { fill: '#8f9f7f', mark: '#506048' }],
  ['sand', { fill: '#ead8a4', mark: '#c7ab68' }],
  ['snow', { fill: '#eef3f6', mark: '#a9c0d1' }],
  ['water', { fill: '#6ba7cc', mark: '#b4d9ee' }],
  ['bridge', { fill: '#6ba7cc', mark: '#b98f5c' }],
  ['lava', { fill: '#7c2f22', mark: '#ff9a3c' }],
  ['void', { fill: '#272d3a', mark: '#363e50' }],
  ['hills', { fill: '#c2c08c', mark: '#8f8a55' }],
  ['village', { fill: '#d3cfa4', mark: '#9c5a43' }],
  ['city', { fill: '#c9c5bd', mark: '#6a7488' }],
  ['floor', { fill: '#d3ccc0', mark: '#bab2a4' }],
  ['road', { fill: '#d6ccb6', mark: '#b3a78d' }],
  ['shallows', { fill: '#8fc2d6', mark: '#d5edf7' }],
  ['peak', { fill: '#948a7e', mark: '#544b42' }],
  ['wall', { fill: '#5d5a60', mark: '#403e46' }],
  ['door', { fill: '#5d5a60', mark: '#a9763f' }],
  ['window', { fill: '#5d5a60', mark: '#b4d9ee' }],
  ['crate', { fill: '#c3cf9b', mark: '#b98f5c' }],
  ['sandbags', { fill: '#c3cf9b', mark: '#cdb887' }],
  ['brush', { fill: '#a9c287', mark: '#5c8a52' }],
  ['roof', { fill: '#c99a82', mark: '#a5745e' }],
])

/** Common names for a scenario's own terrain, and what each is drawn as. */
const LIKENESSES: ReadonlyMap<string, string> = new Map([
  ['river', 'shallows'],
  ['sea', 'water'],
  ['hill', 'hills'],
  ['town', 'village'],
  ['fort', 'fortress'],
  ['castle', 'fortress'],
  ['gate', 'fortress'],
  ['throne', 'fortress'],
  ['blocksSight', 'wall'],
  ['cover', 'crate'],
  ['conceals', 'brush'],
])

export function drawnAs(terrain: string): string {
  // A Tiled map's copies of a terrain are called `plains+cover20` and the like.
  const [base, field] = terrain.split(/[+-](blocksSight|cover|conceals|heightLevel)/)
  const likeness = base === 'plains' && terrain.startsWith('plains+') ? field : base
  return LIKENESSES.get(likeness) ?? base
}

/** Any other terrain gets a hue from its name, so that it looks the same every time. None is near the plains' green. */
export function groundOf(terrain: string): Ground {
  const known = GROUNDS.get(drawnAs(terrain))
  if (known) return known
  let hue = 0
  for (const letter of terrain) hue = (hue * 31 + (letter.codePointAt(0) ?? 0)) % 360
  hue = 170 + (hue % 220)
  return { fill: `hsl(${hue} 28% 72%)`, mark: `hsl(${hue} 30% 38%)` }
}
