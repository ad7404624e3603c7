import { describe, expect, it } from 'vitest'
import { score } from '../../bench/duel-match.ts'
import { PLANS } from '../../bench/duel-plans.ts'
import { BUILT_IN_CLASSES } from '../../src/content/classes.ts'
import { BUILT_IN_WEAPONS } from '../../src/content/weapons.ts'
import { createBattle, type TimelineView } from '../../src/index.ts'
import { faceOff } from './duel.ts'

type Game = ReturnType<typeof faceOff>

/** Attacks with 1P, lets `prepare` plan for it, and returns the timeline that the AI made for `id`. */
function answer(game: Game, id = 'E1', prepare = () => {}): TimelineView {
  const { battle, events } = game
  battle.setControl({ enemy: 'ai' })
  game.open()
  prepare()
  if (id === '1P') battle.setControl({ player: 'ai' })
  else battle.submit({ type: 'commit', unit: '1P' })
  const start = events.length
  battle.run({ until: 'action' })
  const timeline = events
    .slice(start)
    .find((event) => event.type === 'reveal')
    ?.timelines.find(({ unit }) => unit === id)
  if (!timeline) throw new Error(`${id} had no timeline`)
  return timeline
}

const cardsOf = ({ plays }: TimelineView) => plays.map(({ card }) => card)
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => ({ seed: String(seed) }))

describe('planning', () => {
  it('closes with an axe against a spear, and strikes once it is there', () => {
    const { plays } = answer(faceOff({ '1P': { weapon: 'ironLance' }, E1: { weapon: 'ironAxe' } }))
    expect(plays[0]).toMatchObject({ card: 'lunge', start: 0 })
    expect(plays[1].card).toMatch(/thrust|swing/)
  })

  it('keeps its distance with a spear, and takes it back when it is lost', () => {
    const game = faceOff(
      { '1P': { weapon: 'ironSword', stats: { speed: 20 } }, E1: { weapon: 'ironLance' } },
      { tuning: { staminaRegen: 12 } },
    )
    const first = cardsOf(
      answer(game, 'E1', () => game.plan('1P', { card: 'lunge', start: 7, modifiers: Array(4).fill('swift') })),
    )
    expect(first).toContain('sidestep')
    expect(first).not.toContain('advance')
    expect(game.engagement()?.range).toBe('sabre')
    expect(cardsOf(answer(game))).toContain('retreat')
  })

  it('circles when surrounded', () => {
    for (const seed of seeds(4)) expect(cardsOf(answer(faceOff({ E2: {}, E3: {} }, seed), '1P'))).toContain('circle')
  })

  it('defends when tired', () => {
    for (const seed of seeds(6)) {
      const timeline = answer(faceOff({}, { ...seed, tuning: { maxStamina: 2.5 } }))
      expect([...cardsOf(timeline), timeline.held].join()).toMatch(/parry|dodge/)
    }
  })

  it("times its guard by the enemy's last exchange", () => {
    const guards = seeds(6).flatMap((seed) => {
      const game = faceOff({}, { ...seed, tuning: { staminaRegen: 12 } })
      answer(game, 'E1', () => game.plan('1P', { card: 'thrust', start: 7 }))
      return answer(game).plays.filter(({ card }) => card === 'parry')
    })
    expect(guards.length).toBeGreaterThan(0)
    for (const { end } of guards) expect(end).toBeGreaterThan(7)
  })

  it('strikes back plainly when idle', () => {
    const { plays, held } = answer(faceOff({ E1: { ai: 'idle' } }))
    expect([held, ...plays.map(({ start, stakes }) => `${start} ${stakes}`)]).toEqual([
      null,
      '0 guarded',
      '3 guarded',
      '6 guarded',
    ])
  })

  it("plays a scenario's own card when it is the best", () => {
    const cards = { smite: { stamina: 1, effects: [{ type: 'strike', damage: 2 }] } }
    expect(cardsOf(answer(faceOff({}, { cards })))).toContain('smite')
  })

  it('makes the same plan whatever the other side has planned', () => {
    for (const seed of seeds(4)) {
      const busy = faceOff({}, seed)
      const against = answer(busy, 'E1', () => {
        busy.plan('1P', 'retreat', { card: 'parry', start: 4 })
        busy.hold('1P', 'riposte')
      })
      expect(against).toEqual(answer(faceOff({}, seed)))
    }
  })
})

describe('the game', { timeout: 120_000 }, () => {
  const weapons = ['ironSword', 'ironAxe', 'ironLance']

  it.each(weapons)('has the AI beat random play at least 65% of the time with %s', (weapon) => {
    expect(
      score({ plan: PLANS.AI, kit: { weapon } }, { plan: PLANS.random, kit: { weapon } }, 40),
    ).toBeGreaterThanOrEqual(0.65)
  })

  it.each(weapons)('has an answer to every simple plan with %s', (weapon) => {
    const answers = {
      'all-out': 'defensive',
      defensive: 'closing',
      closing: 'kiting',
      kiting: 'defensive',
      random: 'all-out',
    }
    expect([...Object.keys(answers), 'AI'].sort()).toEqual(Object.keys(PLANS).sort())
    for (const [plan, better] of Object.entries(answers)) {
      expect(
        score({ plan: PLANS[better], kit: { weapon } }, { plan: PLANS[plan], kit: { weapon } }, 40),
        `${better} against ${plan}`,
      ).toBeGreaterThan(0.5)
    }
  })

  const fighters = Object.entries(BUILT_IN_CLASSES).flatMap(([id, { isPromoted, weapon }]) =>
    !isPromoted && weapon !== null && ['sword', 'axe', 'lance'].includes(BUILT_IN_WEAPONS[weapon].weaponType)
      ? [id]
      : [],
  )

  it.each(fighters)('has a mirror duel of the %s last 2 to 4 rounds, and favour neither', (id) => {
    const units = [
      { id: 'first', team: 'player', at: [0, 0], class: id },
      { id: 'second', team: 'enemy', at: [1, 0], class: id },
    ]
    const battle = createBattle({ map: { width: 2, height: 1 }, units }, { history: false })
    const results = seeds(200).flatMap(({ seed }) => {
      battle.reset(seed)
      battle.run()
      return battle.result ?? []
    })
    const rounds = results.reduce((sum, result) => sum + result.rounds, 0) / results.length
    const count = (outcome: string) => results.filter((result) => result.outcome === outcome).length
    const firstWins = count('victory') / (count('victory') + count('defeat'))
    expect(Math.abs(rounds - 3)).toBeLessThanOrEqual(1)
    expect(Math.abs(firstWins - 0.5)).toBeLessThanOrEqual(0.15)
  })
})
