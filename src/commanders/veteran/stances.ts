// The ways of playing a phase that an expert chooses among. Each is the veteran, in another mood.

import type { Doctrine } from './doctrine.ts'
import { DOCTRINE } from './doctrine.ts'

export interface Stance {
  readonly doctrine: Doctrine
  /** For advice: what the side is doing. */
  readonly aim: string
}

function stance(aim: string, factors: Partial<Doctrine>, terms: Partial<Doctrine> = {}): Stance {
  const doctrine = { ...DOCTRINE, ...terms }
  for (const key of ['exposure', 'life', 'idleExposure', 'idleLife', 'cohesion'] as const)
    doctrine[key] *= factors[key] ?? 1
  return { aim, doctrine }
}

/** The likeliest first, since a small budget tries only some. Saves hold the index. */
export const STANCES: readonly Stance[] = [
  stance('plays it by the book', {}),
  stance('attacks', { exposure: 0.15, life: 0.25, idleExposure: 0.3, idleLife: 0.5 }),
  stance('holds back', { exposure: 8, life: 4, idleExposure: 3, idleLife: 2 }),
  stance('presses forward', { idleExposure: 0.1, idleLife: 0.3, cohesion: 0.7 }),
  stance('takes no chances', { exposure: 2, life: 2.5 }),
  stance('closes ranks', { cohesion: 4 }, { spread: 1 }),
  stance('brings its rear up first', {}, { nearFirst: -1 }),
  stance('spreads out', { cohesion: 0.1 }),
]
