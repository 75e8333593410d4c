// A lint plugin that keeps lib/ pure, and its imports pointing one way.

/** The folders of lib/ that each folder may import from, beside itself. */
const MAY_IMPORT: Readonly<Record<string, readonly string[]>> = {
  sort: [],
  text: [],
  engine: ["text", "sort"],
  battle: ["engine", "text", "sort"],
  temple: ["engine", "text", "sort"],
  park: ["engine", "text", "sort"],
  app: ["battle", "temple", "park", "marking", "ui", "text", "engine", "sort"],
};

const IMPURE_GLOBALS = new Set(
  ("Deno console Date performance crypto fetch process globalThis self window prompt " +
    "setTimeout setInterval localStorage Temporal Intl").split(" "),
);

function placeInLib(path: string): readonly string[] {
  return path.match(/(?:^|\/)lib\/(?!.*\/lib\/)(.*)$/)?.[1].split("/") ?? [];
}

function importFault(file: string, folder: string, specifier: string): string | undefined {
  if (specifier.startsWith(".")) {
    const path = new URL(specifier, `file:///lib/${placeInLib(file).join("/")}`).pathname;
    const [target] = placeInLib(path);
    const isData = /\.(txt|json)$/.test(path);
    const allowed = isData ? folder !== "sort" : [folder, ...MAY_IMPORT[folder]].includes(target);
    return allowed ? undefined : `lib/${folder} may not import ${specifier}`;
  }
  const isPlatform = /^(node:|@std\/)/.test(specifier);
  const allowed = isPlatform
    ? folder === "app" && specifier === "@std/cli"
    : folder !== "sort" && specifier !== "mnemonist";
  return allowed ? undefined : `lib/${folder} may not import ${specifier}`;
}

const plugin: Deno.lint.Plugin = {
  name: "architecture",
  rules: {
    "pure-core": {
      create(context) {
        const file = context.filename.replaceAll("\\", "/");
        const [folder] = placeInLib(file);
        if (!Object.hasOwn(MAY_IMPORT, folder) || file.includes("/screen/")) return {};
        const checkImport = ({ source }: { source: Deno.lint.Node | null }) => {
          if (source?.type !== "Literal") return;
          const message = importFault(file, folder, String(source.value));
          if (message !== undefined) context.report({ node: source, message });
        };
        return {
          ImportDeclaration: checkImport,
          ImportExpression: checkImport,
          ExportAllDeclaration: checkImport,
          ExportNamedDeclaration: checkImport,
          Identifier(node) {
            if (!IMPURE_GLOBALS.has(node.name)) return;
            const { parent } = node;
            const isProperty = parent.type === "MemberExpression" && parent.object !== node ||
              "key" in parent && parent.key === node;
            if (!isProperty) context.report({ node, message: `${node.name} is impure` });
          },
          MemberExpression(node) {
            const name = context.sourceCode.getText(node.property).replace(/["'`]/g, "");
            if (name === "sort" || name === "toSorted") {
              context.report({ node, message: "Use a sort from lib/sort" });
            }
            if (name === "random" && context.sourceCode.getText(node.object) === "Math") {
              context.report({ node, message: "Draw from the state's generator" });
            }
          },
        };
      },
    },
  },
};

export default plugin;
