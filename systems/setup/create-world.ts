import { FRACTION } from '../../components/definitions/fraction.ts'
import type { Scenario } from '../../components/definitions/scenario.ts'
import { Stat } from '../../components/definitions/vocabulary.ts'
import { ExchangeComponents } from '../../components/exchange-stores.ts'
import { Fog } from '../../components/fog.ts'
import { Plugins, type RulesPlugin } from '../../components/plugins/plugins.ts'
import type { Census, Definitions } from '../../components/rules/definitions.ts'
import { Refits } from '../../components/scratch/refits.ts'
import { Scratch } from '../../components/scratch/scratch.ts'
import { AiMemory } from '../../components/state/ai-memory.ts'
import { ArmorComponent } from '../../components/state/armor.ts'
import { Board } from '../../components/state/board.ts'
import { ChapterComponent } from '../../components/state/chapter.ts'
import { Clock } from '../../components/state/clock.ts'
import { CooldownsComponent } from '../../components/state/cooldowns.ts'
import { SeededDice } from '../../components/state/dice.ts'
import { With } from '../../components/state/ecs.ts'
import { EffectsComponent } from '../../components/state/effects.ts'
import { GrowthComponent } from '../../components/state/growth.ts'
import { Intent } from '../../components/state/intent.ts'
import { PendingStack } from '../../components/state/pending.ts'
import { declarePluginComponents } from '../../components/state/plugin-components.ts'
import { Registry } from '../../components/state/registry.ts'
import { Roster, UnitIds } from '../../components/state/roster.ts'
import { StickiesComponent } from '../../components/state/stickies.ts'
import { UnitComponent } from '../../components/state/unit.ts'
import type { Reviser, Stores, World } from '../../components/world.ts'
import { enterCell } from '../effects/events.ts'
import { fire } from '../effects/triggers.ts'
import { joinFormulas } from '../plugins/formulas.ts'
import { ruleSetOf } from '../rule-set/compile-rule-set.ts'
import { listSides } from '../state/teams.ts'
import { compile } from './compile.ts'
import { createEntities } from './create-entities.ts'
import { deriveLoadouts, deriveTraits } from './derive.ts'
import { layBoard } from './lay-board.ts'
import { sectionOfGear, takeCensus } from './loadout.ts'
import { resetWorld } from './reset.ts'
import { applySets } from './retune.ts'

/** The stores are sized for this scenario: what none of its units can use takes no memory. */
function declareStores(
  registry: Registry,
  scenario: Scenario,
  census: Census,
  byId: UnitIds,
  plugins: Plugins | null,
): Stores {
  const { stats, statuses, ownBuffs } = ruleSetOf(scenario.rules, plugins, scenario.events)
  const sizes = {
    statuses: statuses.length,
    stats: stats.length,
    ownBuffs: ownBuffs.length,
    ownBuffStats: ownBuffs.reduce((sum, buff) => sum + buff.stats.length, 0),
    keptStats: census.keepsBoosts ? stats.length : 0,
  }
  const { map } = scenario
  const rows = byId.size + 1
  const patched = map.patches.length > 0
  const items = census.gear.some((id) => !Object.hasOwn(scenario.weapons, id))
  const grows = census.careers !== null
  const armored = census.gear.some((id) => sectionOfGear(scenario, id) === 'armor')
  const usage = { kind: 'tally', per: 'battle' } as const
  // The hash takes the columns in this order.
  const stores = {
    seededDice: SeededDice.registered(registry, 'dice', true),
    unit: new UnitComponent(
      registry,
      rows,
      census.gearSlots,
      census.gear.length,
      stats.length - Stat.Count,
      census.chapter,
      grows,
    ),
    stickies: new StickiesComponent(registry, patched ? rows : 0),
    cooldowns: new CooldownsComponent(registry, rows, census.skillSlots, census.skills.length, grows),
    effects: new EffectsComponent(registry, census.effects ? rows : 0, census.skills.length, items, sizes),
    growth: new GrowthComponent(registry, grows ? rows : 0, stats.length),
    armor: new ArmorComponent(registry, armored ? rows : 0),
    exchange: new ExchangeComponents(
      registry,
      scenario.melee === 'timeline' ? rows : 0,
      Object.keys(scenario.cards).length,
    ),
    clock: new Clock(registry),
    stack: new PendingStack(registry),
    inbox: new Intent(registry),
    ai: new AiMemory(registry, rows),
    usage: {
      gear: registry.column('usage.gear', Int32Array, census.gear.length, usage),
      skills: registry.column('usage.skills', Int32Array, census.skills.length, usage),
    },
    roster: new Roster(registry, byId),
    board: new Board(registry, map, map.width, map.height, patched, (census.chapter?.cells ?? 0) > 0),
    chapter: new ChapterComponent(registry, rows, census.chapter),
    pluginComponents: declarePluginComponents(registry, plugins?.list ?? [], rows),
    registry,
  }
  return { ...stores, fog: scenario.sight?.fog ? new Fog(registry, stores, census) : null }
}

/** Without `revise`, no event's `set` is made. */
/** `compiled` is the rules of this very scenario, if another world has them already. */
export function createWorld(
  scenario: Scenario,
  seed: string,
  given: readonly RulesPlugin[] = [],
  revise: Reviser = () => null,
  compiled: Definitions | null = null,
): World {
  const plugins = given.length === 0 ? null : new Plugins(given)
  const census = takeCensus(scenario, plugins?.mayAct ?? false)
  const byId = new UnitIds(scenario.units)
  const stores = Registry.layOut((registry) => declareStores(registry, scenario, census, byId, plugins))
  layBoard(stores.board, scenario.map, census.terrain)
  deriveLoadouts(stores, scenario, census)
  const rules = compiled ?? compile(scenario, census, stores.board, byId, plugins)
  // Spelt out, since the fields of a spread object lie a pointer further away.
  const world: World = {
    unit: stores.unit,
    stickies: stores.stickies,
    cooldowns: stores.cooldowns,
    effects: stores.effects,
    growth: stores.growth,
    armor: stores.armor,
    chapter: stores.chapter,
    exchange: stores.exchange,
    board: stores.board,
    roster: stores.roster,
    seededDice: stores.seededDice,
    ai: stores.ai,
    usage: stores.usage,
    fog: stores.fog,
    pluginComponents: stores.pluginComponents,
    registry: stores.registry,
    clock: stores.clock,
    stack: stores.stack,
    inbox: stores.inbox,
    dice: stores.seededDice,
    ecs: createEntities(stores, scenario),
    scenario,
    written: scenario,
    rules,
    queuedChanges: [],
    queuedActions: [],
    forgetsCuts: false,
    seed: '',
    revision: 0,
    refits: new Refits(),
    plugins,
    census,
    scratch: new Scratch(stores.board.size, rules),
    objectivesStale: true,
    dt: FRACTION,
    events: null,
    actionId: 0,
    fire,
    chapterCalls: { revise, enter: enterCell, applySets },
    journal: null,
    refusedIntents: 0,
  }
  if (plugins !== null) joinFormulas(world, plugins)
  world.scratch.situation.flags = world.scratch.spare.situation.flags = world.chapter.flags
  world.roster.reinforcements = world.ecs.members[With.Unit].filter(
    (unit) => scenario.units[unit - 1].arrives !== undefined,
  )
  listSides(world)
  deriveTraits(world)
  resetWorld(world, seed)
  return world
}
