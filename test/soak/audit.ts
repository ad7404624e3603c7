// The dearer checks, which one battle of each scenario gets: saves, undo, rewind, records, odds and every question.

import type { Scenario } from '../../components/definitions/scenario.ts'
import { SIDES, type SideName } from '../../components/definitions/vocabulary.ts'
import type { BattleEvent } from '../../components/events/events.ts'
import { TriggerBit } from '../../components/rules/rule-set.ts'
import type { Battle } from '../../src/battle/battle.ts'
import { loadBattle } from '../../src/battle/create-battle.ts'
import { replayRecord } from '../../src/battle/replay.ts'
import type { SideState } from '../../src/battle/side-view.ts'
import { formatEvent } from '../../src/log/format-event.ts'
import type { Odds } from '../../src/odds/odds.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import type { Command } from '../../systems/protocol/commands.ts'
import { firstDifference, must } from './invariants.ts'

function mustMatch(battle: Battle, other: Battle, rule: string): void {
  const changed = firstDifference(worldOf(battle), worldOf(other))
  must(changed === null, rule, changed)
  for (const { id } of battle.scenario.units) {
    const views = [battle.unit(id), other.unit(id)]
    must(JSON.stringify(views[0]) === JSON.stringify(views[1]), rule, views)
  }
}

/** Asks what a front end would about one unit and another. */
export function askEverything(battle: Battle, turn: number): void {
  const living = battle.units().filter(({ alive }) => alive)
  if (living.length < 2) return
  const [unit, other] = [living[turn % living.length], living[(turn + 1) % living.length]]
  for (const { at } of battle.reachable(unit.id).slice(-1))
    must(battle.path(unit.id, at) !== null, 'what is reachable has a path')
  battle.dangerZone(turn % 2 === 0 ? 'enemy' : 'player')
  for (const skill of unit.skills) battle.previewSkill(unit.id, skill, { target: other.id })
  for (const card of battle
    .exchange(unit.id)
    .hand.slice(turn % 20)
    .slice(0, 1)) {
    battle.availableSlots(unit.id, card)
    battle.previewPlay(unit.id, { card })
  }
  const { outcomes } = battle.odds(unit.id, other.id, { samples: 4 })
  must(Math.abs(outcomes.reduce((sum, { p }) => sum + p, 0) - 1) < 1e-9, 'odds add up to 1', outcomes)
}

/** A side's events must be enough to follow which foes it sees, and must name no other. */
function watchView(battle: Battle, side: SideName): () => void {
  const view = battle.viewFor(side)
  const known = new Set(view.units().map(({ id }) => id))
  const ids = battle.scenario.units.map(({ id }) => id)
  let seq = 0
  const stop = view.on('event', (event) => {
    must(event.seq === (event.type === 'blocked' ? seq : ++seq), "a side's events are numbered in a row", event)
    const shows = event.type === 'sight' ? event.change === 'spot' : ['arrive', 'deploy', 'team'].includes(event.type)
    if (shows && 'unit' in event && event.unit !== undefined) known.add(event.unit)
    if (event.type === 'drop') known.add(event.target)
    const text = JSON.stringify(event)
    const stranger = ids.find((id) => !known.has(id) && text.includes(`"${id}"`))
    must(stranger === undefined || event.type === 'set' || event.type === 'eventSet', 'no unseen unit is named', [
      side,
      event,
    ])
    if (event.type === 'sight' && event.change === 'lose') known.delete(event.unit)
  })
  return () => {
    stop()
    const { units } = JSON.parse(JSON.stringify(view)) as SideState
    must(
      units.every(({ id }) => known.has(id)),
      'a side is told of each foe that it comes to see',
      [side, [...known]],
    )
  }
}

export class Audit {
  /** Takes the same inputs unheard, and is saved and loaded along the way. */
  private twin: Battle
  private readonly log: string[] = []
  private readonly hashByPhase = new Map<number, string>()
  private stops: (() => void)[] = []
  private frames = 0
  private orders = 0
  private scenario: Scenario | null = null
  /** For a classic attack that has been ordered, while nothing has come between. */
  private foreseen: { unit: string; target: string; from: string; odds: Odds } | null = null

  constructor(
    private readonly battle: Battle,
    /** The dear checks are made once in so many frames. */
    private readonly period: number,
  ) {
    this.twin = battle.clone()
    this.hashByPhase.set(1, battle.hash())
    if (battle.scenario.sight?.fog) this.stops = SIDES.map((side) => watchView(battle, side))
  }

  onEvent(event: BattleEvent): void {
    if (event.type !== 'blocked') this.log.push(...formatEvent(event))
    if (event.type === 'cancel' || event.type === 'skill' || worldOf(this.battle).scenario !== this.scenario)
      this.foreseen = null
    // Odds leave out what the walk to an attack sets off.
    if (event.type === 'approach' && worldOf(this.battle).rules.triggers & (TriggerBit.Moved | TriggerBit.FoeMoves))
      this.foreseen = null
    if (event.type === 'happen' && event.on === 'enter') this.foreseen = null
    // They leave out what follows the action, too.
    if (event.type === 'eventSet' || event.type === 'drop') this.foreseen = null
    if (event.type === 'settle') this.checkOdds()
  }

  /** Call it before the battle takes the command. */
  submit(command: Command): void {
    if (++this.orders % this.period === 1) {
      const probe = this.battle.clone()
      probe.submit(command)
      probe.run({ rounds: 1 })
      must(probe.undo(), 'an accepted command can be undone')
      mustMatch(this.battle, probe, 'undo puts everything back')
    }
    if (command.type === 'attack') {
      const { unit, target, weapon } = command
      const { from, exchange } = this.battle.forecast(unit, target, { weapon })
      this.scenario = this.battle.scenario
      if (!exchange)
        this.foreseen = { unit, target, from: from.join(), odds: this.battle.odds(unit, target, { weapon }) }
    }
    must(this.twin.submit(command).ok, 'a loaded battle accepts the same commands', command)
  }

  reseed(seed: string): void {
    this.twin.reseed(seed)
  }

  afterFrame(dt: number): void {
    const { battle } = this
    this.twin.setControl(battle.control)
    this.twin.step(dt)
    if (!this.hashByPhase.has(battle.phase)) this.hashByPhase.set(battle.phase, battle.hash())
    if (++this.frames % this.period !== 0) return
    this.twin = loadBattle(this.twin.save(), { control: battle.control, history: false })
    askEverything(this.twin, this.frames)
    mustMatch(battle, this.twin, 'saving, loading, asking and not listening change nothing')
  }

  private checkOdds(): void {
    if (this.foreseen === null) return
    const { unit, target, from, odds } = this.foreseen
    const [attacker, defender] = [this.battle.unit(unit), this.battle.unit(target)]
    this.foreseen = null
    const possible = odds.outcomes.some(
      ({ attackerHp, defenderHp }) => attackerHp === attacker.hp && defenderHp === defender.hp,
    )
    must(possible || attacker.at?.join() !== from, 'an attack has one of its outcomes', [
      attacker.hp,
      defender.hp,
      odds,
    ])
  }

  finish(): void {
    const { battle, log } = this
    for (const stop of this.stops) stop()
    mustMatch(battle, this.twin, 'a loaded battle ends as the original does')
    must(
      !/undefined|NaN|\[object/.test(log.join('\n')),
      'the log is whole',
      log.find((line) => /undefined|NaN/.test(line)),
    )

    const replayed: string[] = []
    const { difference } = replayRecord(battle.record(), { onEvent: (event) => replayed.push(...formatEvent(event)) })
    must(difference === null, 'a record replays', difference)
    must(replayed.join('\n') === log.join('\n'), 'a replay gives the same log')

    const probe = battle.clone()
    const { history } = probe
    const { index, kind, phase, seq } = history[this.frames % history.length]
    probe.rewind(index)
    must(probe.phase === phase && worldOf(probe).clock.seq === seq - 1, 'a rewind goes to its entry', history[index])
    if (kind === 'phase') must(probe.hash() === this.hashByPhase.get(phase), 'a phase is rewound to as it began', phase)
    probe.rewind(history.length)
    mustMatch(battle, probe, 'rewinding and coming back changes nothing')
  }
}
