// A gate for CI: fails unless the win rate is surely within bounds, on the scenario as it is and with a weaker hero.
//   node examples/balance-gate.js
import { fileURLToPath } from 'node:url'
import { balance, loadPlugins, loadScenario } from 'warclock/node'

const files = [new URL('lifesteal.js', import.meta.url)]
const path = process.argv[2] ?? fileURLToPath(new URL('vampire.json', import.meta.url))
const scenario = await loadScenario(path, { plugins: await loadPlugins(files) })

const GATES = [
  { name: 'fair', set: {}, expect: [0.3, 0.7] },
  { name: 'hard when wounded', set: { 'units.hunter.currentHp': 30 }, expect: [0, 0.25] },
]

for (const { name, set, expect } of GATES) {
  const report = await balance(scenario, { plugins: files, set, expect, battles: 1000 })
  const [low, high] = report.points[0].interval.map((rate) => (rate * 100).toFixed(1))
  const passed = report.expect.verdict === 'inside'
  console.log(`${passed ? 'ok' : 'FAILED'}: ${name}: the player wins ${low} to ${high}%`)
  if (!passed) process.exitCode = 1
}
