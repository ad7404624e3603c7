import { BalanceError } from '../../balance/batch/errors.ts'
import { systemErrorCode } from '../system-error.ts'

/** All that needs BullMQ and its Redis client, which are installed only by those who want a queue. */
export async function loadQueue(): Promise<typeof import('./index.ts')> {
  try {
    return await import('./index.ts')
  } catch (error) {
    if (systemErrorCode(error) !== 'ERR_MODULE_NOT_FOUND') throw error
    throw new BalanceError(
      'a queue needs two more packages. Install them beside Warclock, with -g if it is global: npm install bullmq@6 ioredis@6',
    )
  }
}
