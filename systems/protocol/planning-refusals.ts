/** A sentence for each refusal that only the planning of an exchange gives. `{unit}` and `{card}` are filled in. */
export const PLANNING_SENTENCES = {
  no_exchange: '{unit} is not planning an exchange.',
}

export type PlanningReason = keyof typeof PLANNING_SENTENCES
