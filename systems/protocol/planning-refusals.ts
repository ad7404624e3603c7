/** A sentence for each refusal that only the planning of an exchange gives. `{unit}` and `{card}` are filled in. */
export const PLANNING_SENTENCES = {
  no_exchange: '{unit} is not planning an exchange.',
  already_committed: '{unit} has already committed its timeline.',
  card_not_in_hand: '{unit} has no {card} in hand.',
  must_be_held: '{card} is a reaction: hold it instead of playing it.',
  not_a_reaction: '{card} is not a reaction, so it cannot be held.',
  channel_conflict: '{card} needs a channel that is busy then.',
  exceeds_tick: '{card} would not end within the ten tenths.',
  timeline_full: "{unit}'s timeline has no room for another play.",
  insufficient_stamina: '{unit} has too little stamina left for {card}.',
  insufficient_focus: '{unit} has too little Focus left for {card}.',
  needs_shield: '{card} needs a shield.',
  wrong_weapon: '{card} cannot be played with what {unit} has in its hands.',
  needs_advantage: '{unit} lacks the position, control or balance that {card} needs.',
  too_flanked: '{unit} is too hard pressed from the sides for {card}.',
  too_many_modifiers: 'A play takes four modifiers at most.',
  invalid_modifier: 'That modifier does not go on that kind of play.',
  no_such_play: '{unit} has no such play on its timeline.',
}

export type PlanningReason = keyof typeof PLANNING_SENTENCES

/** Why a preview might give pause, each with a sentence fit to show to a player. */
export const PLAY_WARNINGS = {
  target_not_primary: 'The target is not the primary, so the strike is less likely to hit.',
  standing_still: 'With no footwork in the exchange, the unit is easier to hit.',
  overcommitting: 'The play does not fit in what is left of the second.',
  range_will_change: 'Footwork will change the range during the exchange.',
  one_handed: 'The off hand is busy, so the weapon loses its two-handed grip for this exchange.',
  low_stamina: 'The unit will be all but out of stamina.',
}

export type PlayWarning = keyof typeof PLAY_WARNINGS
