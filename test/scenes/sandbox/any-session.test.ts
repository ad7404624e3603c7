// Seeded sessions of whatever a user can do. After each deed every view must agree, and Undo must give back what was there.
import seedrandom from 'seedrandom'
import { expect, test } from 'vitest'
import { resize } from '../../../scenes/sandbox/edit/resize.ts'
import type { Tool } from '../../../scenes/sandbox/edit/tools.ts'
import { packLink, unpackLink } from '../../../scenes/sandbox/files/share-link.ts'
import { setupOf } from '../../../scenes/sandbox/meter/source.ts'
import { endPhase, order } from '../../../scenes/sandbox/play/orders.ts'
import { stepAction } from '../../../scenes/sandbox/state/director.ts'
import { scenarioOf } from '../../../scenes/sandbox/state/draft.ts'
import type { Edit } from '../../../scenes/sandbox/state/edit.ts'
import { WATCHING } from '../../../scenes/sandbox/state/sandbox.ts'
import { momentsOf, redo, travelTo, undo } from '../../../scenes/sandbox/state/time-travel.ts'
import {
  type Command,
  type Coordinates,
  expandScenario,
  getPath,
  loadBattle,
  minimalScenario,
  parseScenario,
  type Scenario,
  settingsUnder,
} from '../../../src/index.ts'
import { BY_HAND, Tab, useStorage } from './tab.ts'

const SESSIONS = Number(process.env.SESSIONS ?? 8)
const DEEDS = 70

const scenario = (melee: string) => ({
  melee,
  map: { grid: 'square', width: 6, height: 3, patches: [{ at: [2, 2], mult: 0.5, turns: 2 }] },
  units: [
    { id: 'P1', team: 'player', at: [1, 1], class: 'knight' },
    { id: 'P2', team: 'player', at: [0, 0], class: 'archer' },
    { id: 'E1', team: 'enemy', at: [2, 1], class: 'warrior' },
    { id: 'E2', team: 'enemy', at: [5, 2], class: 'mage' },
  ],
})
const OWN_RULES = {
  rules: {
    fields: { stats: { con: 5 }, weapons: { blows: 1 }, terrain: { stars: 0 } },
    tables: { resist: { knight: { axe: 2 }, mage: 1, default: { default: 0 } } },
    values: { guard: 'self.terrain.stars + self.con / 5' },
    formulas: {
      damage: { might: 'self.weapon.might', resist: '-resist[foe.class][self.weapon.weaponType] - foe.guard' },
      burst: 'min(3, self.weapon.blows)',
    },
    effects: {
      shove: { params: { cells: 1 }, on: 'hit', chance: 50, do: [{ type: 'push', amount: 'cells' }] },
      again: { on: 'afterAttack', chance: 30, do: [{ type: 'refresh' }, { type: 'status', status: 'dazed' }] },
    },
    statuses: { dazed: { stats: { con: -2 } } },
  },
  classes: { knight: { effects: [{ type: 'shove' }] }, warrior: { effects: [{ type: 'again' }] } },
}
const TOOLS: Tool[] = [
  ...['water', 'forest', 'plains'].map((terrain) => ({ type: 'terrain', terrain }) as const),
  ...(['patch', 'deployment', 'unit', 'select', 'erase'] as const).map((type) => ({ type })),
  ...(['reach', 'boss', 'enter', 'door', 'chest'] as const).map((marker) => ({ type: 'marker', marker }) as const),
]

const written = new WeakMap<Scenario, string>()

function rulesOf(given: Scenario) {
  if (!written.has(given)) written.set(given, JSON.stringify({ ...expandScenario(given), seed: '' }, sorted))
  return written.get(given)
}

function sorted(_: string, value: unknown) {
  const isFields = typeof value === 'object' && value !== null && !Array.isArray(value)
  return isFields ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
}

/** All that the user could lose. */
function picture(tab: Tab) {
  const { sandbox } = tab
  const { fight } = sandbox.document
  fight.match.showAll()
  return {
    rules: rulesOf(sandbox.scenario),
    changes: sandbox.draft.changes,
    seed: sandbox.draft.seed,
    hash: fight.battle.hash(),
    log: tab.log,
    replays: fight.match.journal.lines.filter((line) => line.replay).length,
    moments: momentsOf(sandbox),
    entries: fight.entries.map(({ label }) => label),
  }
}

function expectAgreement({ sandbox }: Tab) {
  const { document, battle, draft } = sandbox
  const rules = rulesOf(document.scenario)
  const views = {
    battle: battle.nextScenario,
    now: loadBattle(new Uint8Array(setupOf(document, 'position').save!)).nextScenario,
    export: parseScenario(JSON.parse(JSON.stringify(minimalScenario(document.scenario)))),
    link: scenarioOf(unpackLink(packLink({ ...draft, control: BY_HAND }))),
    start: parseScenario(setupOf(document, 'start').scenario),
    board: sandbox.match.battle.nextScenario,
  }
  for (const [view, held] of Object.entries(views)) expect(rulesOf(held) === rules, view).toBe(true)
  expect([views.export.seed, views.link.seed, views.start.seed, battle.seed]).toEqual(Array(4).fill(draft.seed))
  for (const [path, value] of Object.entries(draft.changes))
    expect(getPath(views.battle, path) ?? null, path).toBe(value)
}

function deedsOf(random: () => number) {
  const below = (end: number) => Math.floor(random() * end)
  const any = <Item>(items: readonly Item[]) => items[below(items.length)]
  const cell = (): Coordinates => [below(6), below(3)]
  const inFight = (tab: Tab) => tab.sandbox.setEditing(false) ?? tab.sandbox
  const tune = (tab: Tab) => {
    const sandbox = inFight(tab)
    const { id, class: unitClass, weapon } = any(sandbox.battle.units())
    const prefix = any([
      `units.${id}`,
      `units.${id}`,
      `classes.${unitClass}`,
      `weapons.${weapon ?? 'iron-bow'}`,
      'tuning',
      'terrain.forest',
      ...(sandbox.scenario.rules.effects.shove
        ? ['fields', 'tables.resist', 'formulas.damage', 'effects.shove']
        : []
      ).map((part) => `rules.${part}`),
    ])
    const all = settingsUnder(sandbox.scenario, prefix)
    const knotty = all.filter(({ path }) => /range|reach|\.hp|class$|offHand|movementType|max(Energy|Sp)/.test(path))
    const { path, kind, options, min, max, value: was } = any(knotty.length > 0 && random() < 0.6 ? knotty : all)
    const value =
      kind === 'text'
        ? any(['self.con', 'self.hp / 9', 'self.'])
        : kind === 'choice'
          ? any(options)
          : kind === 'flag'
            ? !was
            : Math.ceil(min) + below(Math.min(max - min, 40) + 1)
    if (sandbox.change(path, value)) expect(getPath(sandbox.scenario, path) ?? null, path).toBe(value)
  }
  const edit = (tab: Tab) => {
    const { changes } = tab.sandbox.draft
    const ids = tab.sandbox.scenario.units.map(({ id }) => id)
    tab.use(any(TOOLS), cell(), cell())
    const { scenario: edited } = tab.sandbox
    const gone = ids.filter((id) => !edited.units.some((unit) => unit.id === id))
    for (const [path, value] of Object.entries(changes)) {
      if (!gone.includes(path.split('.')[1])) expect(getPath(edited, path) ?? null, path).toBe(value)
    }
  }
  const command = (tab: Tab) => {
    const sandbox = inFight(tab)
    const { battle } = sandbox
    const unit = battle.waitingFor?.units[0] ?? 'P1'
    const wishes: Command[] = [
      ...battle.units().map(({ id }): Command => ({ type: 'attack', unit, target: id })),
      ...(['wait', 'pass', 'commit'] as const).map((type) => ({ type, unit })),
      { type: 'move', unit, to: cell() },
      { type: 'deploy', unit, to: [0, 0] },
      { type: 'play', unit, card: 'thrust' },
    ]
    const legal = wishes.filter((wish) => battle.check(wish).ok)
    if (legal.length > 0) order(sandbox, () => sandbox.match.flow.submit(any(legal)))
    if (random() < 0.8) tab.play()
  }
  return [
    ...[tune, tune, tune, tune, edit, command, command, command, command, command],
    function design(tab: Tab) {
      const sandbox = inFight(tab)
      const { id } = any(sandbox.scenario.units)
      const edits: Edit[] = [
        { victory: [{ type: 'rout' }, { type: 'survive', surviveTurns: 5 + below(9) }] },
        { [`units.${id}.stats`]: { hp: 20 + below(30), luck: below(9) } },
        { 'weapons.pike': { weaponType: 'lance', might: below(9) }, [`units.${id}.weapon`]: 'pike' },
        (scenario) => resize(scenario, { width: 6 + below(2), height: 3 + below(2) }, [below(2), below(2)], () => {}),
      ]
      sandbox.edit('the design', any(edits))
    },
    function reset(tab: Tab) {
      const paths = Object.keys(tab.sandbox.draft.changes)
      if (random() < 0.5) inFight(tab).resetChanges(paths.slice(0, 1))
      else
        expect(inFight(tab).resetChanges(paths) && rulesOf(tab.sandbox.scenario)).toBe(rulesOf(tab.sandbox.draft.base))
    },
    function rewind(tab: Tab) {
      travelTo(inFight(tab), below(momentsOf(tab.sandbox).last + 1))
    },
    function rewind(tab: Tab) {
      travelTo(inFight(tab), momentsOf(tab.sandbox).now + any([-1, -1, 1]))
    },
    function step(tab: Tab) {
      inFight(tab).setControl(random() < 0.4 ? WATCHING : BY_HAND)
      tab.sandbox.match.flow.confirmDeployment()
      for (let actions = below(4); actions >= 0 && !tab.sandbox.battle.waitingFor; actions--) stepAction(tab.sandbox)
      tab.sandbox.setControl(BY_HAND)
    },
    function end(tab: Tab) {
      endPhase(inFight(tab))
      tab.play()
    },
    function restart(tab: Tab) {
      any([() => inFight(tab).restart(), () => tab.sandbox.reseed(String(below(99))), () => tab.editor.revert()])()
    },
  ]
}

test.each(Array.from({ length: SESSIONS }, (_, seed) => seed))('session %i', async (seed) => {
  useStorage()
  const random = seedrandom(`session ${seed}`)
  const deeds = deedsOf(random)
  let tab = await Tab.playing({ ...scenario(seed % 2 ? 'timeline' : 'classic'), ...(seed % 3 === 2 && OWN_RULES) })
  const [undone, done]: ReturnType<typeof picture>[][] = [[], []]
  const story: string[] = []
  for (let count = 0; count < DEEDS; count++) {
    const before = picture(tab)
    const { document } = tab.sandbox
    const [roll, steps] = [random(), document.past.length]
    if (roll < 0.08) {
      story.push('reload')
      tab = tab.reload()
      expect(picture(tab), story.join()).toEqual(before)
    } else if (roll < 0.3) {
      const [go, from, to] = roll < 0.23 ? [undo, done, undone] : [redo, undone, done]
      story.push(go.name)
      tab.sandbox.setEditing(false)
      go(tab.sandbox)
      if (from.length > 0) to.push(before)
      expect(picture(tab), story.join()).toEqual(from.pop() ?? before)
    } else {
      const deed = deeds[Math.floor(random() * deeds.length)]
      const [edition, wasUnplayed] = [document.edition, document.fight.isUnplayed]
      story.push(deed.name)
      deed(tab)
      if (document.edition !== edition) undone.length = 0
      if (document.past.length > steps) done.push(before)
      // Scrubbing back to where the rewind began leaves nothing to undo.
      else if (document.past.length < steps) expect(picture(tab), story.join()).toEqual(done.pop())
      else if (!/rewind|step|end|command/.test(deed.name) && !wasUnplayed)
        expect(picture(tab), story.join()).toEqual(before)
    }
    expect(tab.sandbox.document.past.length, story.join()).toBe(done.length)
    expectAgreement(tab)
  }
  tab.sandbox.setEditing(false)
  for (const earlier of done.reverse()) {
    undo(tab.sandbox)
    expect(picture(tab)).toEqual(earlier)
  }
})
