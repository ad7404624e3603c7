// Plays simple plans, the AI and kinds of arms against each other, and prints the tables behind docs/exchanges.md.
// Usage: npm run bench -- duels [duels for each pairing] [part of a table's title]
import { halfWidth, wilsonInterval } from '../src/balance/statistics/intervals.ts'
import { type Duellist, score } from './duel-match.ts'
import { FENCING_PLANS, PLANS, type Plan } from './duel-plans.ts'

type Kit = Duellist['kit']

const WEAPONS = ['ironSword', 'ironAxe', 'ironLance', 'ironDagger', 'ironMace']
const KITS: Readonly<Record<string, Kit>> = {
  'sword, shield': { weapon: 'ironSword', offHand: 'shield' },
  'sword, dagger': { weapon: 'ironSword', offHand: 'parryingDagger' },
  'bastard sword': { weapon: 'bastardSword' },
  'short spear': { weapon: 'shortSpear' },
  'axe, shield': { weapon: 'ironAxe', offHand: 'shield' },
  'mace, shield': { weapon: 'ironMace', offHand: 'shield' },
  'two daggers': { weapon: 'ironDagger', offHand: 'ironDagger' },
}

const duels = Number(process.argv[2] ?? 1000)
const only = process.argv[3] ?? ''
if (!Number.isInteger(duels) || duels < 2) {
  console.error(
    "Usage: npm run bench -- duels [duels for each pairing: a whole number, 2 or more] [part of a table's title]",
  )
  process.exit(2)
}

/** The percent of points that each row takes from each column, with half the width of its 95% interval. */
function printTable(
  title: string,
  entrants: readonly (readonly [string, Duellist])[],
  rules: readonly string[] = [],
): void {
  if (!title.includes(only)) return
  const cells = entrants.map(() => entrants.map(() => ''))
  entrants.forEach(([, duellist], row) => {
    for (let column = row + 1; column < entrants.length; column++) {
      const share = score(duellist, entrants[column][1], duels, rules)
      // A draw counts half, which only narrows the true interval.
      const margin = Math.ceil(100 * halfWidth(wilsonInterval(share * duels, duels)))
      const percent = Math.round(100 * share)
      cells[row][column] = `${percent} ±${margin}`
      cells[column][row] = `${100 - percent} ±${margin}`
    }
  })
  const names = entrants.map(([name]) => name)
  const rows = [
    [title, ...names],
    ['---', ...names.map(() => '--:')],
    ...names.map((name, row) => [name, ...cells[row]]),
  ]
  console.log(`${rows.map((row) => `| ${row.join(' | ')} |`).join('\n')}\n`)
}

function byPlan(plans: Readonly<Record<string, Plan | null>>, kit: Kit): [string, Duellist][] {
  return Object.entries(plans).map(([name, plan]) => [name, { plan, kit }])
}

for (const weapon of WEAPONS) printTable(weapon, byPlan(PLANS, { weapon }))
printTable(
  'AI against AI',
  WEAPONS.map((weapon) => [weapon, { plan: null, kit: { weapon } }]),
)
printTable('fencing: plans', byPlan({ ...FENCING_PLANS, AI: null }, KITS['sword, shield']), ['fencing'])
printTable(
  'fencing: arms',
  Object.entries(KITS).map(([name, kit]) => [name, { plan: null, kit }]),
  ['fencing'],
)
