// Small fights whose figures can be worked out by hand, and workers that are none.
import { Crew, type RemoteJobs } from '../../../scenes/sandbox/workers/crew.ts'
import { Jobs } from '../../../scenes/sandbox/workers/jobs.ts'

const STATS = { magic: 0, skill: 0, speed: 0, luck: 0, resistance: 0, strength: 0, defense: 0 }

export function fighter(id: string, team: string, at: number[], hp: number, rest: object = {}) {
  return { id, team, at, weapon: 'blade', skills: [], moveRate: 1, stats: { ...STATS, hp }, ...rest }
}

/** A blade does 10, half the time; a sling does 4 for certain, from one cell or two. */
export function yard(units: object[], rest: object = {}) {
  return {
    name: 'Yard',
    melee: 'classic',
    map: { grid: 'square', width: 8, height: 4 },
    weapons: {
      blade: { weaponType: 'sword', might: 10, hit: 50, crit: 0, range: { min: 1, max: 1 } },
      sling: { weaponType: 'bow', might: 4, hit: 100, crit: 0, range: { min: 1, max: 2 } },
    },
    units,
    ...rest,
  }
}

/** Whoever hits first wins. */
export const coinToss = (rest: object = {}) =>
  yard([fighter('Ada', 'player', [1, 1], 10), fighter('Rex', 'enemy', [2, 1], 10)], rest)

/** Does the jobs on this thread, a moment later. */
export function crewHere(size = 2) {
  return new Crew(size, () => {
    const own = new Jobs()
    const jobs = new Proxy({} as RemoteJobs, {
      get:
        (_, name: keyof Jobs) =>
        async (...given: unknown[]) => {
          await new Promise(setImmediate)
          return Reflect.apply(own[name], own, given)
        },
    })
    return { jobs, ready: Promise.resolve(), lost: new Promise<never>(() => {}), dismiss: () => {} }
  })
}

export const NEVER = new AbortController().signal
