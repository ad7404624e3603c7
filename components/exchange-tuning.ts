import { decimal } from './constant.ts'

export const EXCHANGE_CONSTANTS = {
  maxStamina: decimal(12, 0, 30, 0.5, 'The most stamina that a unit holds'),
}
