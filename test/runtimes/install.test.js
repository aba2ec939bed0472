import { cpSync, existsSync, globSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { installFrom, REPOSITORY, run, temporaryFolder } from "./harness.js";

const runsTheJob = (folder) =>
  expect(run(process.execPath, ["examples/normal-samples.js"], folder)).toMatch(/variance (0\.99|1\.00)/);

test("installed from the tarball, it runs the first example and brings no other package", () => {
  runsTheJob(inject("folder"));
  expect(readdirSync(join(inject("folder"), "node_modules")).filter((name) => !name.startsWith("."))).toEqual(
    ["lanemath"],
  );
});

test("installed from a git URL, it has the same bytes", () => {
  const [clone, project] = [temporaryFolder(), temporaryFolder()];
  onTestFinished(() => [clone, project].forEach((folder) => rmSync(folder, { recursive: true })));
  const files = run("git", ["ls-files", "--cached", "--others", "--exclude-standard"], REPOSITORY)
    .trim()
    .split("\n");
  for (const file of files.filter((name) => existsSync(join(REPOSITORY, name))))
    cpSync(join(REPOSITORY, file), join(clone, file));
  for (const command of [
    "init",
    "add .",
    "-c user.name=test -c user.email=test@localhost commit --message=test",
  ])
    run("git", command.split(" "), clone);

  installFrom(`git+file://${clone}`, project);
  runsTheJob(project);

  const [packed, built] = [inject("folder"), project].map((folder) =>
    join(folder, "node_modules/lanemath/build/dist"),
  );
  const filesOf = (folder) => globSync("**/*.*", { cwd: folder }).toSorted();
  expect(filesOf(built)).toEqual(filesOf(packed));
  expect(
    filesOf(built).filter(
      (file) => !readFileSync(join(built, file)).equals(readFileSync(join(packed, file))),
    ),
  ).toEqual([]);
});
