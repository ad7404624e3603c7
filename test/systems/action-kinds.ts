import { tagged } from '../support/battles.ts'

const far = { min: 1, max: 4 }
const self = { min: 0, max: 0 }
const magic = (base: number) => ({ base, scaling: 'magic' })

/** One skill of each kind. With the plain stats, a magic skill does 5 more than its base. */
export const SKILLS = {
  bolt: { seconds: 3, energy: 10, spCost: 5, cooldown: 12, range: far, damage: magic(1) },
  spark: { range: far, damage: magic(0) },
  brace: { kind: 'free', range: self, buff: { stats: { defense: 2 }, duration: 1 } },
  sting: { kind: 'free', range: far, damage: magic(0) },
  daze: { range: far, statusEffect: { type: 'stun', chance: 100, duration: 1 } },
  burn: { range: far, dot: { base: 4, rounds: 2 } },
  mend: { range: self, hot: { base: 3, rounds: 2 } },
  jab: { kind: 'reaction', seconds: 1, energy: 5, range: far, damage: magic(2) },
  foil: { kind: 'reaction', seconds: 2, energy: 15, spCost: 10, range: far, cancels: true },
  trip: { kind: 'reaction', seconds: 1, range: far, statusEffect: { type: 'stun', chance: 100, duration: 1 } },
  guard: { kind: 'reaction', seconds: 1, range: far, buff: { stats: { defense: 4 }, duration: 1 } },
  burst: {
    kind: 'reaction',
    seconds: 1,
    range: far,
    aoePattern: 'circle',
    aoeSize: 1,
    friendlyFire: true,
    damage: magic(0),
  },
  meteor: {
    kind: 'fullRound',
    energy: 20,
    spCost: 30,
    range: far,
    aoePattern: 'circle',
    aoeSize: 1,
    damage: magic(15),
  },
  comet: { kind: 'fullRound', rounds: 2, range: far, damage: magic(15) },
  beam: { kind: 'sustained', seconds: 4, energy: 30, range: { min: 1, max: 3 }, damage: magic(10) },
  quake: { kind: 'sustained', seconds: 4, range: far, aoePattern: 'circle', aoeSize: 1, damage: magic(10) },
}

export const cast = (unit: string, skill: string, aim?: string | [number, number]) =>
  ({ type: 'skill', unit, skill, ...(Array.isArray(aim) ? { at: aim } : aim ? { target: aim } : {}) }) as const
export const attack = (unit: string, target: string) => ({ type: 'attack', unit, target }) as const
export const wait = (unit: string) => ({ type: 'wait', unit }) as const
export const pass = (unit: string) => ({ type: 'pass', unit }) as const

/** What happened, without the bookkeeping. */
export const story = (lines: string[]) => tagged(lines, 'Combat', 'Cancel', 'Settle', 'FullRound', 'Window', 'Result')
