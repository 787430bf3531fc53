/** What `pitstop check` would say of a site in this process, without the cost of starting another. */
export async function faultsOf({ server: { parts, services } }) {
  const faults = [];
  for (const part of parts)
    for await (const fault of part.check?.(services.store, services) ?? []) faults.push(fault);
  return faults;
}
