// Whatever scrolls sideways on a narrow screen must be reachable from the keyboard.
window.addEventListener("load", () => {
  const boxes = "article :is(.output, .math, .katex-display, .pst-scrollable-table-container, pre)";
  for (const box of document.querySelectorAll(boxes)) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }
});
