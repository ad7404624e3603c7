import {
  CARD_KINDS,
  type CardCondition,
  type CardEffect,
  type CardRules,
  type CardSpec,
  CHANNELS,
  Channel,
  Cue,
  FLANKINGS,
  Flanking,
  Grip,
  PLAY_ROLES,
  REACTION_TRIGGERS,
  Role,
  type StrikeBonus,
  TARGETINGS,
} from '../../components/definitions/cards.ts'
import { REACHES } from '../../components/definitions/vocabulary.ts'
import { FARTHEST, toMilli } from '../engagements/links.ts'
import { roundUp } from '../rules/rounding.ts'

type EffectOf<Type extends CardEffect['type']> = Extract<CardEffect, { readonly type: Type }>
type Needs = Pick<CardRules, 'grip' | 'weaponTypes' | 'maxFlanking' | 'bounds'>

const GRIPS = {
  shield: Grip.Shield,
  twoHanded: Grip.TwoHanded,
  freeOffHand: Grip.FreeOffHand,
  offHandWeapon: Grip.OffHandWeapon,
}
const NO_VARIANTS: readonly CardRules[] = []
const LASTING: readonly CardEffect['type'][] = [
  'range',
  'position',
  'control',
  'unbalance',
  'steady',
  'recover',
  'face',
]

function bitsOf<Name>(all: readonly Name[], names: readonly Name[]): number {
  return all.reduce((bits: number, name, index) => (names.includes(name) ? bits | (1 << index) : bits), 0)
}

function compileNeeds({ requires }: CardSpec, allTypes: readonly string[]): Needs {
  let grip = 0
  let weaponTypes = bitsOf(allTypes, allTypes)
  let maxFlanking = Flanking.Surrounded
  for (const need of requires) {
    if (need.type === 'weaponType') weaponTypes &= bitsOf(allTypes, need.oneOf)
    else if (need.type === 'flanking') maxFlanking = Math.min(maxFlanking, FLANKINGS.indexOf(need.atMost))
    else if (need.type !== 'advantage') grip |= GRIPS[need.type]
  }
  const bounds = requires.flatMap((need) =>
    need.type === 'advantage' ? [{ axis: need.axis, min: toMilli(need.min), max: toMilli(need.max) }] : [],
  )
  return { grip, weaponTypes, maxFlanking, bounds }
}

function bonusOf({ damage = 1, hit = 0, crit = 0, pierce = 0 }: Partial<StrikeBonus> = {}): StrikeBonus {
  return { damage, hit, crit, pierce }
}

function cuesOf(roles: number, steps: number): number {
  const strikes = (roles & Role.Strike) !== 0
  return (
    Cue.Played |
    (strikes ? Cue.Attacked : 0) |
    (roles & Role.Defence ? Cue.Defended : 0) |
    (steps < 0 ? Cue.Approached : 0) |
    // A blow that drives its target back is no retreat.
    (steps > 0 && !strikes ? Cue.Retreated : 0)
  )
}

/** Effects of one type that apply together: their damage multiplies, and their amounts add up. */
function combined(first: CardEffect, other: CardEffect): CardEffect {
  const sums = Object.entries(first).flatMap(([key, value]) => {
    const more: unknown = Reflect.get(other, key)
    if (typeof value !== 'number' || typeof more !== 'number' || key === 'surrounded') return []
    return [[key, key === 'damage' ? value * more : value + more]]
  })
  return { ...first, ...Object.fromEntries(sums) }
}

function oneOfEachType(effects: readonly CardEffect[]): CardEffect[] {
  const byType = new Map<string, CardEffect>()
  for (const effect of effects) {
    const first = byType.get(effect.type)
    byType.set(effect.type, first === undefined ? effect : combined(first, effect))
  }
  return [...byType.values()]
}

/** `code` is the card's number among the modifiers, or 0. */
export function compileCard(
  id: string,
  spec: CardSpec,
  index: number,
  code: number,
  weaponTypes: readonly string[],
  conditions: readonly CardCondition[] | null,
): CardRules {
  const whole = compileEffects(id, spec, index, code, weaponTypes)
  if (conditions === null) return whole
  const variants = Array.from({ length: 1 << conditions.length }, (_, met) => {
    const effects = spec.effects.filter((_, at) => conditions.every(({ effect }, k) => effect !== at || met & (1 << k)))
    // Which weapon it strikes with is the whole card's to say.
    const { withWeapon, offHanded } = whole
    const names = effects.flatMap((effect) => (effect.if === undefined ? [] : (effect.name ?? [])))
    return Object.assign(compileEffects(id, { ...spec, effects }, index, code, weaponTypes), {
      label: [id, ...names].join(' '),
      withWeapon,
      offHanded,
    })
  })
  return Object.assign(whole, { conditions, variants })
}

function compileEffects(
  id: string,
  spec: CardSpec,
  index: number,
  code: number,
  weaponTypes: readonly string[],
): CardRules {
  const effects = oneOfEachType(spec.effects)
  const effect = <Type extends CardEffect['type']>(type: Type): EffectOf<Type> | undefined =>
    effects.find((each): each is EffectOf<Type> => each.type === type)
  const [strike, overlay, modify, defend] = [effect('strike'), effect('overlay'), effect('modify'), effect('defend')]
  const named = bitsOf<string>(CHANNELS, spec.channels) | (spec.channels.includes('full_body') ? Channel.FullBody : 0)
  const channels = code > 0 ? 0 : named
  const moves = (channels & Channel.Footwork) !== 0 && !effect('stand')
  const roles = (strike ? Role.Strike : 0) | (defend ? Role.Defence : 0) | (moves ? Role.Footwork : 0)
  const steps = effect('range')?.steps ?? 0
  const needs = compileNeeds(spec, weaponTypes)
  const offHanded = strike?.weapon === 'offHand'
  return {
    // Those that resolution reads come first, where they share a few lines of the processor's cache.
    roles,
    evade: effect('evade')?.hit ?? 0,
    overlay: overlay ? bonusOf(overlay) : null,
    lasting: spec.effects.some(({ type }) => LASTING.includes(type)),
    targeting: TARGETINGS.indexOf(spec.targeting),
    faces: effect('face') !== undefined,
    index,
    conditions: null,
    steps,
    minReach: spec.reach ? REACHES.indexOf(spec.reach.min) : 0,
    maxReach: spec.reach ? REACHES.indexOf(spec.reach.max) : FARTHEST,
    withWeapon: Boolean(strike?.weapon),
    offHanded,
    bonus: bonusOf(strike ?? modify),
    label: id,
    bestReach: spec.reach?.optimal ? REACHES.indexOf(spec.reach.optimal) : -1,
    contest: toMilli(spec.contest + (modify?.contest ?? 0)),
    position: toMilli(effect('position')?.amount ?? 0),
    surroundedScale: effect('position')?.surrounded ?? 1,
    control: toMilli(effect('control')?.amount ?? 0),
    unbalance: toMilli(effect('unbalance')?.amount ?? 0),
    steady: toMilli(effect('steady')?.amount ?? 0),
    recover: toMilli(effect('recover')?.stamina ?? 0),
    defend: defend?.hit ?? modify?.defend ?? 0,
    id,
    variants: NO_VARIANTS,
    kind: CARD_KINDS.indexOf(spec.kind),
    pool: spec.pool,
    tenths: code > 0 ? 0 : spec.tenths,
    wholeTenths: Math.max(1, roundUp(spec.tenths)) | 0,
    stamina: toMilli(spec.stamina),
    focus: toMilli(spec.focus),
    channels,
    cue: spec.trigger ? bitsOf(REACTION_TRIGGERS, [spec.trigger]) : 0,
    gives: spec.kind === 'reaction' ? 0 : cuesOf(roles, steps),
    modifies: code > 0 ? bitsOf(PLAY_ROLES, [spec.modifies ?? 'strike']) : 0,
    code,
    anyGrip: !offHanded && spec.requires.every(({ type }) => type === 'advantage'),
    anyGround: !spec.reach && !strike?.weapon && needs.bounds.length === 0,
    grip: needs.grip | (offHanded ? Grip.OffHandWeapon : 0),
    weaponTypes: needs.weaponTypes,
    maxFlanking: needs.maxFlanking,
    bounds: needs.bounds,
    propagates: effect('range')?.propagate ?? false,
  }
}
