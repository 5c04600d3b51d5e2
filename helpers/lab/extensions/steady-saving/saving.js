// Saves an open file every few seconds, one save at a time.
//
// JupyterLab's own timer cannot be set that short. It starts a save while a slow one is still
// under way, and the second takes the first one's writing for someone else's: "File Changed".
// It then waits ten times as long as that question stayed open before it saves again.
(() => {
  const SECONDS_BETWEEN_SAVES = 2;
  const SECONDS_AFTER_A_FAILURE = 30; // Each failure opens a dialog.
  const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));

  // Ctrl+S, Save All and JupyterLab's timer all call `save`, so they wait their turn too.
  function queueSaves(context) {
    const save = context.save.bind(context);
    let latest = Promise.resolve();
    context.save = () => (latest = latest.then(save, save));
  }

  async function keepSaving(context, commands) {
    while (!context.isDisposed) {
      const wanted = commands.isToggled("docmanager:toggle-autosave");
      if (wanted && context.isReady && context.model.dirty && !context.model.readOnly) {
        await context.save().catch(() => pause(SECONDS_AFTER_A_FAILURE));
      }
      await pause(SECONDS_BETWEEN_SAVES);
    }
  }

  function activate(app) {
    const watched = new WeakSet(); // Two views of one file share a context.
    function createNew(_widget, context) {
      if (watched.has(context)) return;
      watched.add(context);
      queueSaves(context);
      keepSaving(context, app.commands);
    }
    for (const kind of ["Notebook", "Editor"]) {
      app.docRegistry.addWidgetExtension(kind, { createNew });
    }
  }

  // What JupyterLab expects of a built extension. This one imports nothing, so needs no building.
  const plugin = { id: "steady-saving:plugin", autoStart: true, activate };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["steady-saving"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
