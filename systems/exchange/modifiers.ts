// A play's modifiers are packed in one integer, a byte each:
// `for (let rest = packed; rest !== 0; rest >>>= MODIFIER_BITS)` visits them with `nextModifier`.
import type { CardRules } from '../../components/definitions/cards.ts'
import type { World } from '../../components/world.ts'

export const MODIFIER_BITS = 8
const CODE_MASK = (1 << MODIFIER_BITS) - 1

export function findModifier(world: World, packed: number): CardRules | null {
  const { scratch } = world.exchange
  if (scratch.modifiersFrom !== world.rules.cards) listModifiers(world)
  const code = packed & CODE_MASK
  return code > 0 && code <= scratch.modifiers.length ? scratch.modifiers[code - 1] : null
}

function listModifiers({ exchange: { scratch }, rules: { cards } }: World): void {
  scratch.modifiers = cards.filter(({ code }) => code > 0)
  scratch.modifiersFrom = cards
}

/** The first modifier in `packed`, which has passed a precheck. */
export function nextModifier(world: World, packed: number): CardRules {
  const modifier = findModifier(world, packed)
  if (modifier === null) throw new Error(`No modifier has the code ${packed & CODE_MASK}`)
  return modifier
}

export function countModifiers(packed: number): number {
  return (39 - Math.clz32(packed)) >> 3
}

export function withModifier(packed: number, modifier: CardRules): number {
  return packed | (modifier.code << (MODIFIER_BITS * countModifiers(packed)))
}

export function modifiersIn(world: World, packed: number): CardRules[] {
  const modifiers: CardRules[] = []
  for (let rest = packed; rest !== 0; rest >>>= MODIFIER_BITS) modifiers.push(nextModifier(world, rest))
  return modifiers
}

export function modifierIds(world: World, packed: number): string[] {
  return modifiersIn(world, packed).map(({ id }) => id)
}
