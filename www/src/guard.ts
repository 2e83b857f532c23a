/** Runs apart from the app, so that a browser too old to parse the app still gets a message. */
addEventListener("load", () => {
  if (document.querySelector("#app[data-is-parsed]")) return;
  document.getElementById("first-words")?.remove();
  document.getElementById("unsupported")?.removeAttribute("hidden");
});
