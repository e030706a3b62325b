// Having the browser ask before a reload or a closed tab would lose something.

const reasons = new Set<unknown>();

const ask = (event: BeforeUnloadEvent): void => event.preventDefault();

export function setAtRisk(reason: unknown, isAtRisk: boolean): void {
  if (isAtRisk) reasons.add(reason);
  else reasons.delete(reason);
  // A page that always listened could not be kept for the Back button.
  if (reasons.size > 0) addEventListener("beforeunload", ask);
  else removeEventListener("beforeunload", ask);
}

export async function guarded<Result>(work: Promise<Result>): Promise<Result> {
  setAtRisk(work, true);
  try {
    return await work;
  } finally {
    setAtRisk(work, false);
  }
}
