/** A browser reads a broken stylesheet without a word, and just leaves rules out. */
export default {
  extends: "stylelint-config-recommended",
  rules: {
    // Its order would split the rules of one component.
    "no-descending-specificity": null,
    "selector-disallowed-list": [[/[^,\s]\s*\n/], { message: "A selector goes on to another line only after a comma. Is a rule cut short?" }],
    "at-rule-disallowed-list": [["import"], { message: "Load a stylesheet with useStyles()." }],
    "declaration-property-value-disallowed-list": [
      { "/./": [/url\(["']?\//], content: [/["'][^"']*\p{L}{2}[^"']*["']/u] },
      { message: (property) => (property === "content" ? "Put words in sentences/en/page/." : "Give a relative address: the site may lie under any path.") },
    ],
  },
};
