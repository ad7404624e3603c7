// Plays simple plans and the AI against each other, and prints the tables of docs/exchanges.md.
// Usage: npm run bench -- duels [duels for each pairing]
import { type Duellist, score } from './duel-match.ts'
import { PLANS } from './duel-plans.ts'

const WEAPONS = ['ironSword', 'ironAxe', 'ironLance']
const duels = Number(process.argv[2] ?? 1000)
if (!Number.isInteger(duels) || duels < 2) {
  console.error('Usage: npm run bench -- duels [duels for each pairing: a whole number, 2 or more]')
  process.exit(2)
}

/** The percent of points that each row takes from each column. */
function printTable(title: string, names: readonly string[], duellist: (name: string) => Duellist): void {
  const cells = names.map(() => names.map(() => ''))
  names.forEach((name, row) => {
    for (let column = row + 1; column < names.length; column++) {
      const percent = Math.round(100 * score(duellist(name), duellist(names[column]), duels))
      cells[row][column] = String(percent)
      cells[column][row] = String(100 - percent)
    }
  })
  const rows = [
    [title, ...names],
    ['---', ...names.map(() => '--:')],
    ...names.map((name, row) => [name, ...cells[row]]),
  ]
  console.log(`${rows.map((row) => `| ${row.join(' | ')} |`).join('\n')}\n`)
}

for (const weapon of WEAPONS) printTable(weapon, Object.keys(PLANS), (plan) => ({ plan, weapon }))
printTable('AI against AI', WEAPONS, (weapon) => ({ plan: 'AI', weapon }))
