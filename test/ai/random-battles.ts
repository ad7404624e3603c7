import seedrandom from 'seedrandom'
import { BUILT_IN_AIS, HEX_LAYOUTS, STATUSES } from '../../components/definitions/vocabulary.ts'
import { BUILT_IN_CLASSES } from '../../src/content/classes.ts'
import { BUILT_IN_ITEMS } from '../../src/content/items.ts'
import { GENRE_TURNS } from '../../src/content/rule-sets/shared.ts'
import { BUILT_IN_SKILLS } from '../../src/content/skills.ts'
import { BUILT_IN_WEAPONS } from '../../src/content/weapons.ts'

const WIDTH = 12
const HEIGHT = 9
const FREE_OF_CHARGE = { attackSeconds: 0, exchangeSeconds: 0, attackEnergy: 0, repeatAttackEnergy: 0 }

/** A battle that may hold any class, AI, weapon, item, skill, status, objective and kind of turn. */
export function randomBattle(seed: number) {
  const random = seedrandom(`ai ${seed}`)
  const upTo = (count: number) => Math.floor(random() * count)
  const oneOf = <T>(list: readonly T[]) => list[upTo(list.length)]
  const someOf = (list: string[], most: number) => [
    ...new Set(Array.from({ length: upTo(most + 1) }, () => oneOf(list))),
  ]
  const rarely = <T extends object>(fields: T) => (upTo(6) === 0 ? fields : {})

  const ground = Array.from({ length: HEIGHT }, () =>
    Array.from({ length: WIDTH }, () => oneOf([...'........FFTSM~#'])),
  )
  const cells = Array.from({ length: WIDTH * HEIGHT }, (_, index) => [index % WIDTH, Math.floor(index / WIDTH)])
  const openCell = () => {
    const [[x, y]] = cells.splice(upTo(cells.length), 1)
    ground[y][x] = '.'
    return [x, y]
  }
  const oddSkill = () => {
    const min = upTo(3)
    return {
      kind: oneOf(['standard', 'free', 'reaction', 'fullRound', 'sustained']),
      seconds: upTo(4),
      energy: upTo(3) * 20,
      cooldown: upTo(3) * 6,
      range: { min, max: min + upTo(4) },
      aoePattern: oneOf(['single', 'single', 'circle', 'line', 'cone', 'cross']),
      aoeSize: 1 + upTo(3),
      friendlyFire: upTo(3) === 0,
      ...oneOf([{ damage: { base: 6, scaling: 'strength' } }, { dot: { base: 2, rounds: 2 } }, {}]),
      ...oneOf([{ healing: { base: 2, scaling: 'magic' } }, { buff: { stats: { defense: 1 }, duration: 1 } }, {}]),
    }
  }
  const skills = { odd1: oddSkill(), odd2: oddSkill(), odd3: oddSkill() }
  const units = Array.from({ length: 4 + upTo(9) }, (_, index) => ({
    id: `u${index}`,
    team: index % 2 ? 'enemy' : index > 0 && upTo(5) === 0 ? 'ally' : 'player',
    at: openCell(),
    class: oneOf(Object.keys(BUILT_IN_CLASSES)),
    ai: oneOf(BUILT_IN_AIS),
    isLord: index === 0,
    inventory: someOf([...Object.keys(BUILT_IN_WEAPONS), ...Object.keys(BUILT_IN_ITEMS)], 3),
    skills: [...someOf(Object.keys(BUILT_IN_SKILLS), 3), ...someOf(Object.keys(skills), 1)],
    ...rarely({ weapon: null }),
    ...rarely({ leash: upTo(4) }),
    ...rarely({ currentHp: 1 + upTo(20) }),
    ...rarely({ statuses: [{ type: oneOf(STATUSES), turns: 1 + upTo(6) }] }),
    ...(index > 2 ? rarely({ arrives: { round: 2 + upTo(3) } }) : {}),
  }))
  const patches = Array.from({ length: upTo(8) }, () => ({ at: openCell(), mult: oneOf([0.2, 2]), turns: upTo(3) }))
  const victory = oneOf([
    [{ type: 'rout' }],
    [{ type: 'seize', targetPosition: openCell() }],
    [{ type: 'reachLocation', targetPosition: openCell() }, { type: 'rout' }],
    [{ type: 'bossKill', targetUnitId: 'u1' }],
    [{ type: 'survive', surviveTurns: 6 }],
    [{ type: 'rout' }, { type: 'protectTarget', targetUnitId: 'u2' }],
  ])
  const map = {
    grid: oneOf(['hex', 'square']),
    layout: oneOf(HEX_LAYOUTS),
    rows: ground.map((row) => row.join('')),
    patches,
  }
  return {
    seed: String(seed),
    melee: oneOf(['classic', 'timeline']),
    map,
    skills,
    weapons: { ironAxe: { maxDurability: 2 } },
    units,
    victory,
    defeat: oneOf([[{ type: 'allUnitsDie' }], [{ type: 'lordDies' }]]),
    tuning: { roundLimit: 8, ...oneOf([{}, {}, {}, GENRE_TURNS, GENRE_TURNS, FREE_OF_CHARGE]) },
  }
}
