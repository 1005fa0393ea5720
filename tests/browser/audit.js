// Gives what is wrong with the screen: sideways scrolling, targets too small for a thumb, and axe's serious findings.
async () => {
  const faults = [];
  const name = (node) => `${node.tagName}#${node.id}.${node.className} «${node.textContent.trim().slice(0, 30)}»`;
  for (const node of document.querySelectorAll("html, body, main, section, .scroll, .action-bar, #panel-body, #turn")) {
    if (node.scrollWidth > node.clientWidth + 1) faults.push(`too wide: ${name(node)}`);
  }
  // A link inside a sentence is as big as its words.
  for (const node of document.querySelectorAll("button, summary, a:not(.prose a), input, select, textarea")) {
    const { width, height } = node.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.9) faults.push(`${width}×${height}: ${name(node)}`);
  }
  // Naming a selector for every node that passes would take a quarter of the time.
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, selectors: false });
  for (const { id, nodes } of violations.filter(({ impact }) => ["serious", "critical"].includes(impact))) {
    faults.push(...nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`));
  }
  return faults;
};
