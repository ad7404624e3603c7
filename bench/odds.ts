// What a question about odds costs, in unit-turns of the bare loop. The best time of each counts.
// Usage: npm run bench -- odds
import { type Battle, createBattle, type OddsOptions } from '../src/index.ts'
import { army, floor } from './floor.mjs'

const GOES = 25
const SECONDS_PER_GO = 0.01

/** Every roll is uncertain, the attacker doubles and nobody dies: the largest tree that a classic attack has. */
function duel(melee: 'classic' | 'timeline', bystanders: number): Battle {
  const fighter = { weapon: 'blade', skills: [], stats: { hp: 200, speed: 0 } }
  const crowd = Array.from({ length: bystanders }, (_, index) => ({
    ...fighter,
    id: `B${index}`,
    team: 'player',
    at: [index % 400, 5 + Math.floor(index / 400)],
  }))
  return createBattle({
    melee,
    map: { width: 400, height: 6 + Math.ceil(bystanders / 400) },
    weapons: { blade: { weaponType: 'sword', might: 7, hit: 60, crit: 20 } },
    units: [
      { ...fighter, id: 'A', team: 'player', at: [0, 0], stats: { hp: 200, speed: 6 } },
      { ...fighter, id: 'D', team: 'enemy', at: [1, 0] },
      ...crowd,
    ],
  })
}

const PLANS: OddsOptions = { plays: ['advance', 'thrust', 'swing'], against: ['advance', 'thrust', 'swing'] }
const QUESTIONS: readonly (readonly [string, Battle, OddsOptions])[] = [
  ['classic', duel('classic', 0), {}],
  ['classic, among 100,000 units', duel('classic', 100_000), {}],
  ['exchange, two strikes and a step each', duel('timeline', 0), PLANS],
  ['the same among 100,000 units', duel('timeline', 100_000), PLANS],
  ["exchange, 1,000 samples of the AI's plans", duel('timeline', 0), { samples: 1000 }],
]

function secondsPerUnitTurn(): number {
  const run = floor(army(1000))
  const start = performance.now()
  const { unitTurns } = run(10)
  return (performance.now() - start) / 1000 / unitTurns
}

function secondsPerQuestion(battle: Battle, options: OddsOptions): number {
  const start = performance.now()
  let asked = 0
  for (; performance.now() - start < SECONDS_PER_GO * 1000; asked++) battle.odds('A', 'D', options)
  return (performance.now() - start) / 1000 / asked
}

let unitTurn = Infinity
const best = QUESTIONS.map(() => Infinity)
for (let go = 0; go < GOES; go++) {
  for (const [index, [, battle, options]] of QUESTIONS.entries()) {
    unitTurn = Math.min(unitTurn, secondsPerUnitTurn())
    best[index] = Math.min(best[index], secondsPerQuestion(battle, options))
  }
}
console.table(
  QUESTIONS.map(([question, battle, options], index) => ({
    question,
    outcomes: battle.odds('A', 'D', options).outcomes.length,
    µs: Number((best[index] * 1e6).toPrecision(3)),
    'unit-turns': Number((best[index] / unitTurn).toPrecision(2)),
  })),
)
