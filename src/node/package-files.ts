import { readdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

export const SHIPPED_CAMPAIGN: string = 'campaign'

/** The path of a file that ships with Warclock, whether this code runs from the source, a build or an install. */
export function packageFile(...names: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('warclock/package.json')), ...names)
}

/** The names of the scenes that ship with Warclock, in alphabetical order. */
export function shippedScenes(): string[] {
  return readdirSync(packageFile('scenes'))
    .filter((file) => file.endsWith('.json'))
    .map((file) => file.slice(0, -'.json'.length))
    .sort()
}

/** The file of the shipped scene with this name, for `loadScenario`, or of `campaign`; null when there is none. */
export function shippedScenePath(name: string): string | null {
  if (name === SHIPPED_CAMPAIGN) return packageFile('scenes', name, `${name}.json`)
  return shippedScenes().includes(name) ? packageFile('scenes', `${name}.json`) : null
}
