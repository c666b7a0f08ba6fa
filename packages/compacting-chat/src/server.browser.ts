// What a browser bundle gets for `compacting-chat/server`: nothing, so that its build fails.
// Vite reads a `null` export as no match, and would bundle the route.
export {};
