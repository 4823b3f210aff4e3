import type { FastifyRateLimitStore } from '@fastify/rate-limit';
import { LRUCache } from 'lru-cache';
import { minuteMs } from '../time/clock.ts';

interface Count {
  current: number;
  /** The milliseconds until it starts again. */
  ttl: number;
}

/** Counts in memory, a minute from each key's first. The plugin's own store would outlast a clock that is put back. */
export class MinuteCounts implements FastifyRateLimitStore {
  private readonly minutes = new LRUCache<string, { startMs: number; count: number }>({ max: 5000 });

  peek(key: string): Count {
    const minute = this.minutes.get(key);
    const ageMs = Date.now() - (minute?.startMs ?? 0);
    const isRunning = minute && ageMs >= 0 && ageMs < minuteMs;
    return isRunning ? { current: minute.count, ttl: minuteMs - ageMs } : { current: 0, ttl: minuteMs };
  }

  add(key: string): Count {
    const { current, ttl } = this.peek(key);
    this.minutes.set(key, { startMs: Date.now() + ttl - minuteMs, count: current + 1 });
    return { current: current + 1, ttl };
  }

  incr(key: string, callback: (error: null, count: Count) => void): void {
    callback(null, this.add(key));
  }

  child(): MinuteCounts {
    return new MinuteCounts();
  }
}
