// Keeps the reader's place through Back and a reload, for as long as the tab lives.

/** @param {HTMLElementTagNameMap["activity-log"]} log @param {string} automationId */
export function keepPlace(log, automationId) {
  // The history entry holds only a name, since browsers limit how often it can be written.
  const visit = history.state?.activityLogVisit ?? Math.random();
  history.replaceState({ ...history.state, activityLogVisit: visit }, "");
  const key = `activity-log:${automationId}:${visit}`;
  log.place = sessionStorage.getItem(key);
  log.addEventListener("activity-place", ({ detail }) => {
    try {
      sessionStorage.setItem(key, JSON.stringify(detail));
    } catch {
      // A full store costs only the place.
    }
  });
}
