/** What a veteran makes of things. Weights are against 1 for an HP of damage dealt; a life is in strikes of its own. */
export interface Doctrine {
  /** The damage that it expects on a cell, and its death there: if it gets an action for it, and if not. */
  readonly exposure: number
  readonly life: number
  readonly idleExposure: number
  readonly idleLife: number
  /** The share of its max HP that counts as one strike more, so that a life is worth much even where strikes are weak. */
  readonly body: number
  /** The counters that it would deal there, which is what makes a good bait. */
  readonly bait: number
  /** How much of a foe's attention is drawn off by each friend in its range: one that has had its turn, or has not. */
  readonly sharing: number
  readonly sharingAhead: number
  /** The same for each friend that is about to attack too. */
  readonly company: number
  /** How much less a unit fears for its life when the foe has others to strike. */
  readonly anonymity: number
  /** Each cell beyond `spread` from the middle of its friends, in strikes. */
  readonly cohesion: number
  readonly spread: number
  /** Each friend beside it, as a share of the damage; and in strikes, before any is in sight. */
  readonly support: number
  readonly line: number
  /** The shot that a foe on overwatch would have at it for moving. */
  readonly watched: number
  /** In strikes, each foe that was last seen within reach of the cell. */
  readonly trail: number
  /** The foe's army that it has yet to see, as so many such foes; and what is left of both in a hiding place. */
  readonly front: number
  readonly hidden: number
  /** The counter that its own attack draws. */
  readonly counter: number
  /** A share of a foe's HP, in that foe's strikes: always, and if the side can finish it in this phase. Then a kill. */
  readonly wound: number
  readonly focus: number
  readonly kill: number
  /** Who goes later: by each cell between it and the foe; and if it shoots, heals or is near death. */
  readonly nearFirst: number
  readonly rangedLater: number
  readonly helperLater: number
  readonly woundedLater: number
  /** The rounds for which it faces foes without harming them before its caution starts to go, and those that that takes. */
  readonly patience: number
  readonly fading: number
}

export const DOCTRINE: Doctrine = {
  exposure: 0.48,
  life: 0.86,
  idleExposure: 2.4,
  idleLife: 2,
  body: 0.061,
  bait: 0.56,
  sharing: 3.3,
  sharingAhead: 1.9,
  company: 0.55,
  anonymity: 0.52,
  cohesion: 0.49,
  spread: 3.4,
  support: 0.1,
  line: 0.049,
  watched: 1,
  trail: 0.25,
  front: 50,
  hidden: 0.1,
  counter: 0.88,
  wound: 0.45,
  focus: 0.49,
  kill: 0.33,
  nearFirst: 1,
  rangedLater: -8.7,
  helperLater: 11,
  woundedLater: 1.5,
  patience: 2,
  fading: 3,
}
