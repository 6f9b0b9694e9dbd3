// Keeps the type checker from loading the Vite configurations of the apps and the starters.
export default {};
