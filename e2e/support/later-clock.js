// Loaded before the portal with `--import`, so that its days can pass. The product itself has no such switch.
const aheadMs = Number(process.env.DAYS_AHEAD) * 86_400_000;

globalThis.Date = new Proxy(Date, {
  construct: (RealDate, parts, subclass) =>
    Reflect.construct(RealDate, parts.length > 0 ? parts : [RealDate.now() + aheadMs], subclass),
  get: (RealDate, name) => (name === 'now' ? () => RealDate.now() + aheadMs : RealDate[name]),
});
