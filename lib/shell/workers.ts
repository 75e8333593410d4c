// Runs simulations on several cores.

export const driver = {};
