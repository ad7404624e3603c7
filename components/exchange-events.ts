export type ExchangeEventBody = never
