export interface CardSpec {
  readonly name?: string
}

export interface CardRules {
  readonly id: string
}
