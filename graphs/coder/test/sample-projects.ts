import { execFileSync } from "node:child_process";
import { globSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, writeFiles } from "@sidework/sandbox/testing";

/** Its test fails until `-` becomes `+`, and runs only with the installed dependency. */
export const nodeProject = () =>
  writeFiles(
    makeRepo({
      ".gitignore": "node_modules\n.env\n",
      "package.json": '{ "scripts": { "test": "node --test" } }',
      "sum.js": 'module.exports = (a, b) => require("double")(a - b);\n',
      "sum.test.js": 'require("node:assert").equal(require("./sum.js")(1, 2), 6);\n',
    }),
    { "node_modules/double/index.js": "module.exports = (n) => n * 2;\n", ".env": "KEY=secret" },
  );

/** The same in Python, as pip leaves it after an editable install: with absolute paths in .venv. */
export function pythonProject() {
  const project = makeRepo({
    ".gitignore": ".venv/\n",
    "pyproject.toml": '[project]\nname = "adder"\n',
    "src/adder.py": "from double import double\n\ndef add(a, b):\n    return double(a - b)\n",
    "test_adder.py":
      "import unittest\nfrom adder import add\n\nclass Test(unittest.TestCase):\n    def test_add(self):\n        self.assertEqual(add(1, 2), 6)\n",
  });
  execFileSync("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd: project });
  const [packages] = globSync(".venv/lib/*/site-packages", { cwd: project });
  return writeFiles(project, {
    [`${packages}/double.py`]: "def double(n):\n    return n * 2\n",
    [`${packages}/adder.pth`]: join(project, "src"),
  });
}

export const fix = (file_path) => ({
  name: "edit_file",
  args: { file_path, old_string: "a - b", new_string: "a + b" },
});
