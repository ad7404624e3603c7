// What a skill or an item does, in words made from its data.
import { type ItemSpec, parseScenario, type Scenario, type SkillSpec } from '../../../src/index.ts'
import { partWords } from '../state/effect-words.ts'
import { effectsOf } from '../state/traits.ts'
import { amount, capital, changesText, count, lowerTitleOf, nameIn, price, sentences } from '../state/words.ts'

const HOLDS = { always: '', hpBelowHalf: ' while below half HP', hpFull: ' while unhurt' } as const

let usualFormulas: Scenario['rules']['formulas'] | null = null

/** Only then can the stats that a formula reads be named. */
function isUsual({ rules }: Scenario, formula: 'skillDamage' | 'healing'): boolean {
  usualFormulas ??= parseScenario({
    map: { width: 2, height: 1 },
    units: [
      { id: 'a', team: 'player', at: [0, 0] },
      { id: 'b', team: 'enemy', at: [1, 0] },
    ],
  }).rules.formulas
  return rules.formulas[formula] === usualFormulas[formula]
}

function damageWords(scenario: Scenario, { base, scaling }: NonNullable<SkillSpec['damage']>): string {
  if (scenario.rules.formulas.skillDamage === 'power') return `deals ${base} damage`
  if (!isUsual(scenario, 'skillDamage')) return `deals damage of power ${base}`
  return `deals ${base} + ${scaling} damage, less ${scaling === 'magic' ? 'resistance' : 'defense'}`
}

function healingWords(scenario: Scenario, base: number): string {
  if (scenario.rules.formulas.healing === 'power') return `heals ${base} HP`
  return isUsual(scenario, 'healing') ? `heals ${base} + magic HP` : `heals with power ${base}`
}

/** Without the formulas of the built-in ones, which say less than their names do. */
export function statusWords({ rules }: Scenario, status: string): string {
  const spec = rules.statuses[status]
  if (!spec) return ''
  const words = partWords(spec)
  return spec.description || !/tuning\./.test(words) ? words : ''
}

function inflictionWords(
  scenario: Scenario,
  { type, chance, duration }: NonNullable<SkillSpec['statusEffect']>,
): string {
  const meaning = statusWords(scenario, type).replace(/^./, (letter) => letter.toLowerCase())
  const status = `${nameIn(scenario.rules.statuses, type).toLowerCase()} for ${count(duration, 'round')}`
  return `${chance < 100 ? `has a ${amount(chance)}% chance of` : 'gives'} ${status}${meaning && ` (${meaning})`}`
}

function rangeWords({ min, max }: SkillSpec['range']): string {
  return max <= 1
    ? 'next to it'
    : min <= 1
      ? `within ${max} cells`
      : `${min === max ? min : `${min} to ${max}`} cells away`
}

function aimWords({ aoePattern, aoeSize, range }: SkillSpec, whom: 'foe' | 'friend' | 'unit'): string {
  if (aoePattern === 'single') {
    if (range.max === 0) return 'on itself'
    return `on ${range.min === 0 && whom !== 'foe' ? 'itself or ' : ''}a ${whom} ${rangeWords(range)}`
  }
  const size = { circle: 'of radius', cross: 'with arms of', line: 'of length', cone: 'of depth' }[aoePattern]
  const where = range.max === 0 ? ' around it' : `, aimed ${rangeWords(range)}`
  return `on every ${whom} in a ${aoePattern} ${size} ${aoeSize}${where}`
}

function timingWords({ kind, rounds, cancels }: SkillSpec): string | false {
  switch (kind) {
    case 'free':
      return 'Free: it takes no time'
    case 'reaction':
      return `A reaction: it answers a foe's action${cancels ? ', and cancels a standard one' : ''}`
    case 'fullRound':
      return `It takes the whole turn, and lands ${count(rounds, 'round')} later`
    case 'sustained':
      return 'Sustained: the other side may act first'
    default:
      return false
  }
}

function activeWords(scenario: Scenario, skill: SkillSpec): (string | false)[] {
  const { damage, debuff, statusEffect, dot, healing, buff, hot } = skill
  const lowered = Object.entries(debuff?.stats ?? {}).map(([stat, by]) => [stat, -Math.abs(by ?? 0)])
  const overTime = ({ base, rounds }: NonNullable<typeof dot>): string =>
    `${base} HP a round for ${count(rounds, 'round')}, scaled by the user's turn time`
  const harm = [
    damage && damageWords(scenario, damage),
    debuff && `gives ${changesText(Object.fromEntries(lowered))} for ${count(debuff.duration, 'round')}`,
    statusEffect && inflictionWords(scenario, statusEffect),
    dot && `takes ${overTime(dot)}`,
  ].filter(Boolean)
  const help = [
    healing && healingWords(scenario, healing.base),
    buff && `gives ${changesText(buff.stats)} for ${count(buff.duration, 'round')}`,
    hot && `restores ${overTime(hot)}`,
  ].filter(Boolean)
  const helped = harm.length > 0 && skill.aoePattern === 'single' ? 'on itself' : aimWords(skill, 'friend')
  return [
    harm.length > 0 && `${capital(aimWords(skill, skill.friendlyFire ? 'unit' : 'foe'))}: ${harm.join('; ')}`,
    help.length > 0 && `${capital(helped)}: ${help.join('; ')}`,
    timingWords(skill),
  ]
}

function passiveWords({ passiveEffect: effect, buff }: SkillSpec): (string | undefined)[] {
  return [
    effect && changesText({ [effect.type]: effect.value }) + HOLDS[effect.condition ?? 'always'],
    buff && changesText(buff.stats),
  ]
}

export function skillWords(scenario: Scenario, id: string): string {
  const skill = scenario.skills[id]
  return sentences([
    skill.description,
    ...(skill.type === 'passive' ? passiveWords(skill) : activeWords(scenario, skill)),
    ...effectsOf(scenario, skill).map(({ name, about }) => about || name),
  ])
}

export function skillPrice({ skills }: Scenario, id: string): string {
  return price({ ...skills[id], sp: skills[id].spCost })
}

function useWords({ rules }: Scenario, effect: ItemSpec['effect']): string {
  switch (effect.type) {
    case 'heal':
      return effect.fullHeal ? 'Heals all HP' : `Heals ${effect.healAmount} HP`
    case 'cureStatus':
      return `Cures ${effect.cureStatus ? nameIn(rules.statuses, effect.cureStatus).toLowerCase() : 'every status'}`
    case 'statBoost':
      return `Gives ${changesText(effect.statBoost ?? {})} ${effect.permanent ? 'for good' : 'for this battle'}`
    case 'promote':
      return 'Promotes a unit to an advanced class'
    case 'key':
      return `Opens ${effect.opens ? `a ${lowerTitleOf(effect.opens)}` : 'a door or a chest'}`
  }
}

/** For an item, or a healing staff. */
export function itemWords(scenario: Scenario, id: string): string {
  if (Object.hasOwn(scenario.items, id))
    return sentences([scenario.items[id].description, useWords(scenario, scenario.items[id].effect)])
  const { description, healing, range } = scenario.weapons[id]
  return sentences([
    description,
    healing && `On a friend ${rangeWords(range)}: ${healingWords(scenario, healing.base)}`,
  ])
}
