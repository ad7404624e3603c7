import { expect, test } from 'vitest'
import { plannedStrikes } from '../../../scenes/sandbox/exchange/plan-forecast.ts'
import { Planner } from '../../../scenes/sandbox/exchange/planner.ts'
import { SCENE_NAMES, shippedScene } from '../../../scenes/sandbox/files/scenes.ts'
import { effectsOfAction } from '../../../scenes/sandbox/play/marks.ts'
import { cardWords } from '../../../scenes/sandbox/prose/cards.ts'
import { itemWords, skillWords } from '../../../scenes/sandbox/prose/skills.ts'
import { storyOf } from '../../../scenes/sandbox/prose/story.ts'
import { createBattle, parseScenario } from '../../../src/index.ts'
import { Tab, useStorage } from './tab.ts'

const STATS = { hp: 40, strength: 10, magic: 4, skill: 0, speed: 0, luck: 0, defense: 3, resistance: 0 }

function yard({ ada = {}, ...rest }: Record<string, unknown> = {}) {
  const fighter = { stats: STATS, weapon: 'blade', skills: [] }
  return {
    melee: 'classic',
    map: { grid: 'square', width: 4, height: 2 },
    weapons: {
      blade: { weaponType: 'sword', might: 13, hit: 200 },
      rod: { weaponType: 'staff', healing: { base: 5 } },
    },
    units: [
      { ...fighter, id: 'P1', name: 'Ada', team: 'player', at: [1, 0], ...Object(ada) },
      { ...fighter, id: 'P2', name: 'Bo', team: 'player', at: [0, 0], currentHp: 10 },
      { ...fighter, id: 'E1', name: 'Rex', team: 'enemy', at: [2, 0], ai: 'idle' },
    ],
    ...rest,
  }
}

test("a user's own skills, effects and cards are put in words from their data", () => {
  const own = {
    rules: { effects: { sap: { params: { by: 1 }, on: 'hit', do: [{ type: 'heal', amount: 'by' }] } } },
    skills: {
      ember: {
        range: { min: 2, max: 3 },
        aoePattern: 'circle',
        kind: 'sustained',
        damage: { base: 4, scaling: 'magic' },
        statusEffect: { type: 'frozen', chance: 30 },
        effects: [{ type: 'sap', by: 3 }],
      },
      grit: { passiveEffect: { type: 'defense', value: 2, condition: 'hpBelowHalf' } },
    },
    cards: {
      shove: {
        effects: [
          { type: 'strike', damage: 0.25, hit: 5 },
          { type: 'range', steps: 2 },
        ],
      },
    },
  }
  const scenario = parseScenario(yard(own))
  expect(skillWords(scenario, 'ember')).toBe(
    'On every foe in a circle of radius 1, aimed 2 to 3 cells away: deals 4 + magic damage, less resistance; ' +
      'has a 30% chance of frozen for 1 round (cannot move). Sustained: the other side may act first. On a hit: heals 3 HP.',
  )
  expect(skillWords(scenario, 'grit')).toBe('+2 defense while below half HP.')
  expect(itemWords(scenario, 'rod')).toBe('On a friend next to it: heals 5 + magic HP.')
  expect(cardWords(scenario.cards.shove)).toBe('Strikes for 25% damage, +5 hit. Opens the range by 2 steps.')
  const reworked = parseScenario(yard({ rules: { formulas: { skillDamage: 'power * 2' } } }))
  expect(skillWords(reworked, 'heavyBlow')).toBe('On a foe next to it: deals damage of power 10.')
})

test.each(SCENE_NAMES.filter((name) => !['campaign', 'crowd'].includes(name)))(
  '%s has words for everything',
  (name) => {
    const scenario = shippedScene(name)
    const words = [
      ...Object.keys(scenario.skills).map((id) => skillWords(scenario, id)),
      ...Object.keys(scenario.items).map((id) => itemWords(scenario, id)),
      ...Object.values(scenario.cards).map(cardWords),
    ]
    expect(words.filter((text) => !/\w\.$|\)\.$/.test(text) || /undefined|NaN|\[object/.test(text))).toEqual([])
  },
)

test('the story goes by names, and has no bookkeeping', () => {
  const battle = createBattle(yard(), { control: { player: 'manual' } })
  const teller = { scenario: battle.scenario, nameOf: (id: string) => battle.unit(id).name }
  const story: string[] = []
  battle.on('event', (event) => story.push(...storyOf(event, teller)))
  battle.run()
  battle.submit({ type: 'attack', unit: 'P1', target: 'E1' })
  battle.run()
  battle.submit({ type: 'set', path: 'units.E1.stats.luck', value: 2 })
  expect(story.pop()).toBe('Rex: stats luck is now 2')
  expect(story).toEqual(['Round 1 · Player side', 'Ada attacks Rex for 20 damage', 'Rex attacks Ada for 20 damage'])
})

test('a staff and a draught forecast what they heal, up to full HP', async () => {
  useStorage()
  const { sandbox } = await Tab.playing(yard({ ada: { currentHp: 33, inventory: ['rod', 'healingDraught'] } }))
  sandbox.match.flow.selectUnit('P1')
  const healed = (item: string) =>
    Object.fromEntries(effectsOfAction(sandbox, { type: 'item', item }).map(({ unit, healing }) => [unit, healing]))
  expect([healed('rod'), healed('healingDraught')]).toEqual([{ P2: 9 }, { P1: 7, P2: 15 }])
})

test('so does a skill that needs no aim', async () => {
  useStorage()
  const skills = { mend: { range: { min: 0, max: 0 }, healing: { base: 2 } } }
  const { sandbox } = await Tab.playing(yard({ skills, ada: { currentHp: 20, skills: ['mend'] } }))
  sandbox.match.flow.selectUnit('P1')
  expect(effectsOfAction(sandbox, { type: 'skill', skill: 'mend' })).toEqual([{ unit: 'P1', damage: 0, healing: 6 }])
})

test('a planned strike keeps its forecast, which counts the plays made after it', async () => {
  useStorage()
  const cards = {
    shout: { tenths: 5, channels: ['concentration'], targeting: 'self', effects: [{ type: 'overlay', damage: 2 }] },
  }
  const tab = await Tab.playing(yard({ melee: 'timeline', cards }))
  tab.sandbox.match.flow.submit({ type: 'attack', unit: 'P1', target: 'E1' })
  const planner = new Planner(tab.play().sandbox)
  const damageAfter = (card: string) => {
    planner.send({ type: 'play', unit: 'P1', card })
    return plannedStrikes(planner).get(0)?.[0].damage
  }
  // A thrust takes 0.6 of 10 + 13 - 3.
  expect([damageAfter('thrust'), damageAfter('shout')]).toEqual([12, 24])
})
