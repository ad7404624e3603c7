// One trial of the soak: a scenario, a script of commands, and the battles that are played with them.

import fc from 'fast-check'
import { COMMANDERS } from '../../components/definitions/vocabulary.ts'
import type { BattleEvent } from '../../components/events/events.ts'
import type { Battle } from '../../src/battle/battle.ts'
import { createBattle } from '../../src/battle/create-battle.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { faultInState } from '../../src/saves/check-state.ts'
import { parseScenario } from '../../src/scenario/index.ts'
import { sameValue } from '../../src/scenario/values.ts'
import type { Control, Decision } from '../../src/views/views.ts'
import type { Command } from '../../systems/protocol/commands.ts'
import { Audit } from './audit.ts'
import { int } from './catalogues.ts'
import { withChapter } from './chapters.ts'
import { commandFrom, giveWay, interactionFrom, sketch } from './commands.ts'
import { withFog } from './fog.ts'
import { Ledger, must, Tripwire } from './invariants.ts'
import { withRules } from './rules.ts'
import { scenario } from './scenarios.ts'
import { withSight } from './sight.ts'

export const BATTLES_PER_TRIAL = 20
/** Far more than nine units can need in the few rounds that they get. */
export const MOST_FRAMES = 100_000
const TRIES_PER_DECISION = 6
const DTS = [1, 0.4, Infinity, 0, 7]

const CONTROLS: readonly Control[] = [
  { player: 'manual', enemy: 'ai' },
  { player: 'ai', enemy: 'ai' },
  { player: 'manual', enemy: 'manual' },
  { player: 'ai', enemy: 'ai' },
  { player: 'ai', enemy: 'manual' },
]

const [script, seed] = [fc.array(sketch, { maxLength: 150, size: 'max' }), int(0, 999)]

export const trial = fc.record({ scenario, script, seed })

/** The same, under rules of its own. */
export const rulesTrial: typeof trial = fc.record({ scenario: withRules(scenario), script, seed })

/** Either, with events, locks and drops. */
export const chapterTrial: typeof trial = fc.record({
  scenario: withChapter(fc.oneof(scenario, withRules(scenario), withSight(scenario))),
  script,
  seed,
})

/** Either, among walls. */
export const sightTrial: typeof trial = fc.record({
  scenario: withSight(fc.oneof(scenario, withRules(scenario))),
  script,
  seed,
})

/** Any of them, in fog. */
export const fogTrial: typeof trial = fc.record({
  scenario: withFog(fc.oneof(trial, rulesTrial, chapterTrial, sightTrial).map((each) => each.scenario)),
  script,
  seed,
})

const commander = fc.constantFrom(...COMMANDERS)
/** The soak takes every step for a frame, so an expert must not stop to think. */
const BRISK = { expertBudget: 40, thinkingPerStep: 1_000_000 }

/** Any of them, under any commanders. */
export const commanderTrial: typeof trial = fc
  .tuple(fc.oneof(trial, rulesTrial, chapterTrial, sightTrial, fogTrial), commander, commander)
  .map(([{ scenario, ...rest }, player, enemy]) => ({
    ...rest,
    scenario: { ...scenario, commanders: { player, enemy }, tuning: { ...scenario.tuning, ...BRISK } },
  }))

export type Trial = typeof trial extends fc.Arbitrary<infer Value> ? Value : never

/** What a soak has done, and what it has come across: event types, their kinds, and reasons for refusal. */
export class Tally {
  battles = 0
  frames = 0
  accepted = 0
  refused = 0
  readonly seen = new Set<string>()

  onEvent(event: BattleEvent): void {
    this.seen.add(event.type)
    if ('change' in event) this.seen.add(`${event.type} ${event.change}`)
    else if ('cause' in event) this.seen.add(`${event.type} ${event.cause}`)
    else if (event.type === 'result') this.seen.add(`result ${event.reason}`)
  }
}

/** Plays a trial's battles: the manual sides follow the script, and when it runs out the AI takes over. */
class Player {
  private used = 0
  private offset = 0
  private audit: Audit | null = null
  private readonly tripwire: Tripwire

  constructor(
    private readonly battle: Battle,
    private readonly trial: Trial,
    private readonly tally: Tally,
  ) {
    this.tripwire = new Tripwire(worldOf(battle))
  }

  /** Each `count` gives the battle other dice, another control and another place in the script. */
  play(count: number, audited: boolean, afterFrame?: (battle: Battle) => void): void {
    const { battle, tally, trial } = this
    const offset = trial.seed + count * 37
    battle.reset(offset)
    battle.setControl(CONTROLS[(trial.seed + count) % CONTROLS.length])
    const ledger = new Ledger(worldOf(battle))
    const audit = audited ? new Audit(battle, 17 + (trial.seed % 30)) : null
    Object.assign(this, { used: 0, offset, audit })
    const stopListening = battle.on('event', (event) => {
      ledger.onEvent(event)
      tally.onEvent(event)
      audit?.onEvent(event)
    })
    for (let frame = 0; battle.result === null; frame++) {
      must(frame < MOST_FRAMES, 'every battle ends')
      this.giveCommands(frame)
      const dt = DTS[(frame + offset) % DTS.length]
      battle.step(dt)
      tally.frames++
      ledger.afterFrame()
      audit?.afterFrame(dt)
      afterFrame?.(battle)
      const fault = (frame + offset) % 8 === 0 ? faultInState(worldOf(battle)) : null
      must(fault === null, 'every state that a battle reaches can be loaded', fault)
    }
    stopListening()
    audit?.finish()
    tally.battles++
  }

  private giveCommands(frame: number): void {
    const { battle } = this
    if ((frame + this.offset) % 97 === 0) {
      battle.reseed(`again ${frame}`)
      this.audit?.reseed(`again ${frame}`)
    }
    const { player, enemy } = battle.control
    if (player === 'ai' && enemy === 'ai') return
    if (this.used >= this.trial.script.length) battle.setControl({ player: 'ai', enemy: 'ai' })
    const decision = battle.waitingFor
    // Between decisions, too: deploying, Free actions and live changes.
    const command =
      this.findCommand(decision, decision === null ? 1 : TRIES_PER_DECISION) ?? (decision && giveWay(decision))
    if (command === null) return
    this.audit?.submit(command)
    const answer = battle.submit(command)
    must(answer.ok, 'what check accepts, submit accepts', [command, answer])
    this.tally.accepted++
    this.tally.seen.add(`command ${command.type}`)
  }

  /** Submits the script's commands while they are refused, and returns the first that would not be. */
  private findCommand(decision: Decision | null, tries: number): Command | null {
    const { battle, tally } = this
    const { script } = this.trial
    const { refused } = tally
    let found: Command | null = null
    for (let left = tries; left > 0 && found === null && this.used < script.length; left--) {
      const next = script[(this.offset + this.used++) % script.length]
      const command = interactionFrom(next, battle, decision) ?? commandFrom(next, worldOf(battle), decision)
      const checked = battle.check(command)
      if (checked.ok) {
        found = command
        continue
      }
      if (tally.refused === refused) this.tripwire.set()
      const answer = battle.submit(command)
      must(!answer.ok && answer.reason === checked.reason, 'submit refuses as check does', [command, answer])
      must(answer.message.length > 0 && !/\{\w+\}/.test(answer.message), 'a refusal says why', answer)
      tally.refused++
      tally.seen.add(`refusal ${answer.reason}`)
    }
    must(tally.refused === refused || this.tripwire.isIntact, 'a refusal changes nothing')
    return found
  }
}

/** Whatever a battle has done to its survivors, the next one takes them, and gives them back unchanged. */
function checkParty(battle: Battle): void {
  const party = battle.party()
  const events = Object.keys(battle.flags).map((name) => ({ on: 'round', do: [{ type: 'flag', name }] }))
  const game = { ...battle.scenario, events }
  const map = { width: 9, height: 9, deployment: party.map((_, x) => [x, 0]) }
  const units = [{ id: 'next', team: 'enemy', at: [0, 1], weapon: null }]
  const terrain = { ...game.terrain, plains: {} }
  const next = {
    ...game,
    map,
    terrain,
    units,
    victory: [{ type: 'rout' }],
    defeat: [],
    absent: battle.scenario.units.map(({ id }) => id),
  }
  const lasting = (members: typeof party) =>
    members.map(({ at, inventory = [], ...member }) => ({
      ...member,
      pack: inventory.map((each) => JSON.stringify(each)).sort(),
    }))
  const again = createBattle(next, { party }).party()
  must(sameValue(lasting(again), lasting(party)), 'a party carries over as it is', [party, again])
}

/** The first battle is audited. The rest reuse one world, and keep each other's live changes. */
export function playTrial(trial: Trial, tally: Tally): void {
  const checked = parseScenario(trial.scenario)
  const first = createBattle(checked)
  new Player(first, trial, tally).play(0, true)
  checkParty(first)
  const player = new Player(createBattle(checked, { history: false }), trial, tally)
  for (let count = 1; count < BATTLES_PER_TRIAL; count++) player.play(count, false)
}

/** Plays the trial's first battle, showing it to `afterFrame` after every frame. */
export function watchTrial(trial: Trial, afterFrame: (battle: Battle) => void): Battle {
  const battle = createBattle(trial.scenario)
  new Player(battle, trial, new Tally()).play(0, false, afterFrame)
  return battle
}
