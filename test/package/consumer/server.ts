import { ScenarioError } from 'warclock'
import { balance, loadScenario, shippedScenePath } from 'warclock/node'
import { play } from './play.js'

const skirmish = await loadScenario(shippedScenePath('skirmish') ?? '')
const report = await balance(skirmish, { battles: 8, workers: 2 })
const failure: unknown = await loadScenario('package.json').catch((error: unknown) => error)

console.log(play(), report.points[0].battles, failure instanceof ScenarioError)
