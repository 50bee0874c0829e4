// Prints, as JSON, every string in the client that looks like a catalogue code, for the catalogue's test.
// A computed code is spelt out from the types of its parts. A part that could be any string is left as {}.
import ts from "typescript";

const SHAPE = /^[\w{}-]+(\.[\w{}-]+)+$/;
const CODE_ARGUMENT = { t: 0, series: 0, about: 2 };

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();

function valuesOf(part) {
  if (/(^|\.)prefix$/.test(part.getText())) return ["{prefix}"];
  const type = checker.getNonNullableType(checker.getTypeAtLocation(part));
  const members = type.isUnion() ? type.types : [type];
  return members.every((member) => member.isLiteral()) ? members.map((member) => member.value) : ["{}"];
}

function spellings(node) {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (!ts.isTemplateExpression(node)) return [];
  return node.templateSpans.reduce(
    (starts, { expression, literal }) =>
      starts.flatMap((start) => valuesOf(expression).map((value) => start + value + literal.text)),
    [node.head.text],
  );
}

/** The name of the function that is given this as its code, if one is. */
function wordedBy(node) {
  const { parent } = node;
  if (ts.isConditionalExpression(parent)) return wordedBy(parent);
  const name = ts.isCallExpression(parent) ? parent.expression.getText() : "";
  return name && parent.arguments[CODE_ARGUMENT[name]] === node ? name : null;
}

const found = [];
function visit(node, file) {
  // `series` only numbers the codes that it is given, which are found where it is called.
  if (ts.isImportDeclaration(node) || (ts.isFunctionDeclaration(node) && node.name?.text === "series"))
    return;
  for (const code of spellings(node)) if (SHAPE.test(code)) found.push({ code, call: wordedBy(node), file });
  ts.forEachChild(node, (child) => visit(child, file));
}
for (const name of fileNames) if (!name.endsWith(".d.ts")) visit(program.getSourceFile(name), name);
console.log(JSON.stringify(found));
