import { EventEmitter, once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { createTestApp } from '../../testing/test-app.ts';
import { closeGracefully, listen } from './listen.ts';

describe('listening', () => {
  it('names a port that is in use', async () => {
    const [first, second] = [await createTestApp({ variables: { PORT: '0' } }), await createTestApp()];
    const port = await listen(first.app, first.settings);

    await expect(listen(second.app, { ...second.settings, port })).rejects.toThrow(`Port ${port} is already in use`);
  });

  it('finishes the request under way before it stops', async () => {
    const { app, settings } = await createTestApp({ variables: { PORT: '0' } });
    const events = new EventEmitter();
    app.addHook('preClose', async () => void events.emit('closing'));
    app.get('/slow', async () => {
      events.emit('arrived');
      await once(events, 'closing');
      return 'finished';
    });
    const response = fetch(`http://127.0.0.1:${await listen(app, settings)}/slow`);
    await once(events, 'arrived');

    await closeGracefully(app);

    expect(await (await response).text()).toBe('finished');
  });
});
