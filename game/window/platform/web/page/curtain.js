// What is shown in place of the game. It is part of the page, and in a dialect that any browser
// can read, so that it can say when the rest cannot be fetched or run.
(function () {
  var curtain = /** @type {HTMLElement} */ (document.getElementById("curtain"));
  var button = curtain.getElementsByTagName("button")[0];
  var progress = document.getElementsByTagName("progress")[0];
  var every = JSON.parse(String(document.querySelectorAll("#words")[0].textContent));
  var known = (navigator.languages || ["en"]).filter(function (code) {
    return every[code.slice(0, 2)];
  });
  var language = known.length ? known[0].slice(0, 2) : "en";

  window.curtain = {
    show: function (message, deed, action) {
      curtain.hidden = false;
      curtain.getElementsByTagName("p")[0].textContent = every[language][message];
      progress.hidden = message !== "loading";
      button.hidden = !deed;
      button.textContent = deed ? every[language][deed] : "";
      button.onclick = action || function () { location.reload(); };
    },
    lift: function () { curtain.hidden = true; },
    progress: function (share) {
      progress.value = share;
      progress.hidden = share >= 1;
    }
  };

  // Pyodide needs WebAssembly's exception references, which are the newest thing here.
  var withExnref = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 105, 0];
  var able = window.WebAssembly && WebAssembly.validate(new Uint8Array(withExnref));
  document.documentElement.lang = language;
  if (!(able && "DecompressionStream" in window && "OffscreenCanvas" in window)) {
    window.curtain.show("old");
    return;
  }
  window.curtain.show("loading");
  var main = document.createElement("script");
  main.type = "module";
  main.src = String(document.currentScript && document.currentScript.dataset.main);
  main.onerror = function () { window.curtain.show("failed", "again"); };
  document.body.appendChild(main);
})();
